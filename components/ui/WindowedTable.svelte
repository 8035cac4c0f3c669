<!-- A table that scrolls under its headings, and draws only the rows in sight. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { rowWindow } from './WindowedList.svelte';

  interface Props {
    label: string;
    items: Item[];
    rowHeight?: number;
    /** Of the whole table, in rem. A narrower page scrolls it sideways. */
    minWidth: number;
    /** The cells of the heading row, which set the columns' widths. */
    head: Snippet;
    row: Snippet<[Item]>;
  }

  let { label, items, rowHeight = 36, minWidth, head, row }: Props = $props();

  let scrollTop = $state(0);
  let height = $state(0);

  const indexes = $derived(rowWindow(items.length, rowHeight, { scrollTop, height }));
  const first = $derived(indexes[0] ?? 0);
</script>

{#snippet gap(rows: number)}
  {#if rows > 0}<tr aria-hidden="true" style:height="{rows * rowHeight}px"></tr>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
<div
  role="group"
  aria-label={label}
  tabindex="0"
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
>
  <table aria-label={label} aria-rowcount={items.length + 1} style:min-width="{minWidth}rem">
    <thead><tr aria-rowindex={1}>{@render head()}</tr></thead>
    <tbody>
      {@render gap(first)}
      <!-- A row that scrolls out is reused for the one that scrolls in. -->
      {#each indexes as index (index % indexes.length)}
        <tr aria-rowindex={index + 2} style:height="{rowHeight}px">{@render row(items[index])}</tr>
      {/each}
      {@render gap(items.length - first - indexes.length)}
    </tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    isolation: isolate;
    max-height: max(320px, 100dvh - 150px);
    overflow: auto;
    overflow-anchor: none;
    /* A focused control must not come to rest under the headings or a sticky first column. */
    scroll-padding: 44px 0 0 min(14rem, 44vw);
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  table :global(:where(th, td)) {
    padding: 0 var(--space-2);
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  table :global(:where(th:not(.number))) {
    text-align: start;
  }
  table :global(.pinned) {
    position: sticky;
    left: 0;
    background: var(--surface);
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    height: 32px;
    background: var(--surface);
    color: var(--muted);
    font-size: var(--text-small);
  }
</style>
