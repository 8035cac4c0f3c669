<!-- A list of rows of any height, drawn a page at a time. -->
<script lang="ts" generics="Item">
  import { tick, type Snippet } from 'svelte';
  import { numberText } from '../../lib/report/phrases';
  import Button from '../ui/Button.svelte';

  let { label, items, row }: { label: string; items: Item[]; row: Snippet<[Item]> } = $props();

  const PAGE = 25;

  let count = $state(PAGE);
  let list: HTMLElement;

  async function showMore(): Promise<void> {
    const firstNew = count;
    count += PAGE;
    await tick();
    (list.children[firstNew] as HTMLElement).focus();
  }
</script>

<ul aria-label={label} bind:this={list}>
  {#each items.slice(0, count) as item, index (index)}<li tabindex="-1">
      {@render row(item)}
    </li>{/each}
</ul>
{#if items.length > count}
  <div>
    <Button onclick={showMore}>Show more ({numberText(items.length - count)})</Button>
  </div>
{/if}

<style>
  li {
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
