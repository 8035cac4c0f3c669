<!-- Draws only the rows in sight, so its length costs nothing. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { LibraryEntry } from '../../lib/browser/library/records';
  import Button from '../ui/Button.svelte';
  import { browsing } from './browsing.svelte';
  import GameRow from './GameRow.svelte';

  interface Props {
    entries: LibraryEntry[];
    onopen: (id: string) => void;
    ondelete: (id: string) => Promise<void>;
  }

  let { entries, onopen, ondelete }: Props = $props();

  const SPARE_ROWS = 6;

  const isWide = new MediaQuery('min-width: 760px');
  const rowHeight = $derived(isWide.current ? 54 : 78);
  let list = $state<HTMLElement>();
  let height = $state(0);

  const clamp = (row: number): number => Math.max(0, Math.min(entries.length - 1, row));
  const active = $derived(clamp(browsing.activeRow));
  const rowsInSight = $derived(Math.ceil(height / rowHeight));
  const rows = $derived.by(() => {
    const first = clamp(Math.floor(browsing.scrollTop / rowHeight) - SPARE_ROWS);
    const length = clamp(first + rowsInSight + 2 * SPARE_ROWS) - first + 1;
    const near = Array.from({ length }, (_, index) => first + index);
    // The active row stays when scrolled away, or the focus would be lost.
    return near.includes(active) ? near : [...near, active].sort((a, b) => a - b);
  });

  $effect(() => {
    if (list && list.scrollTop !== browsing.scrollTop) list.scrollTop = browsing.scrollTop;
  });

  async function focusRow(row: number): Promise<void> {
    browsing.activeRow = clamp(row);
    await tick();
    list?.querySelector<HTMLElement>('.list-row[tabindex="0"]')?.focus();
  }

  async function remove(row: number): Promise<void> {
    await ondelete(entries[row].id);
    await focusRow(row);
  }

  function onkeydown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowUp: active - 1,
      ArrowDown: active + 1,
      PageUp: active - rowsInSight,
      PageDown: active + rowsInSight,
      Home: 0,
      End: entries.length,
    };
    if (event.key in targets) void focusRow(targets[event.key]);
    else if (event.key === 'Delete' && !event.repeat) void remove(active);
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (browsing.scrollTop = currentTarget.scrollTop)}
>
  <ul aria-label="Games" style:height="{entries.length * rowHeight}px">
    {#each rows as row (entries[row].id)}
      {const entry = $derived(entries[row])}
      {const tabindex = $derived(row === active ? 0 : -1)}
      <li
        aria-posinset={row + 1}
        aria-setsize={entries.length}
        style:top="{row * rowHeight}px"
        style:height="{rowHeight}px"
        onfocusin={() => (browsing.activeRow = row)}
      >
        <button
          type="button"
          class="list-row"
          {tabindex}
          {onkeydown}
          onclick={() => onopen(entry.id)}
        >
          <GameRow {entry} />
        </button>
        <Button
          variant="quiet"
          icon="remove"
          label="Delete {entry.summary.players.map(({ name }) => name).join(' v ')}"
          {tabindex}
          {onkeydown}
          onclick={() => remove(row)}
        />
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    flex: 1 1 0;
    min-height: 240px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  ul {
    position: relative;
  }
  li {
    position: absolute;
    inset-inline: 0;
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .list-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    align-items: center;
    gap: 1px var(--space-5);
    min-width: 0;
    height: 100%;
  }
  @media (min-width: 760px) {
    .list-row {
      grid-template-columns: minmax(0, 1fr) 17.5rem;
    }
  }
</style>
