<!-- Draws only the rows in sight, so its length costs nothing. It has one tab stop. -->
<script module lang="ts">
  const SPARE_ROWS = 4;

  /** The indexes of the rows in sight, and a few on each side. Scrolling does not change how many. */
  export function rowWindow(
    total: number,
    rowHeight: number,
    { scrollTop, height }: { scrollTop: number; height: number },
  ): number[] {
    const length = Math.min(total, Math.ceil(height / rowHeight) + 2 * SPARE_ROWS);
    const top = Math.floor(scrollTop / rowHeight) - SPARE_ROWS;
    const first = Math.max(0, Math.min(total - length, top));
    return Array.from({ length }, (_, index) => first + index);
  }
</script>

<script lang="ts" generics="Item extends { id: string }">
  import { tick, type Snippet } from 'svelte';

  interface Props {
    label: string;
    items: Item[];
    rowHeight: number;
    /** Holds a `.list-row`. Each of its controls takes the given attributes. */
    row: Snippet<[Item, { tabindex: number; onkeydown: (event: KeyboardEvent) => void }]>;
    ondelete?: (item: Item) => Promise<void>;
    /** The row that has the tab stop. */
    activeRow: number;
    scrollTop: number;
  }

  let {
    label,
    items,
    rowHeight,
    row,
    ondelete,
    activeRow = $bindable(),
    scrollTop = $bindable(),
  }: Props = $props();

  let list = $state<HTMLElement>();
  let height = $state(0);

  const clamp = (index: number): number => Math.max(0, Math.min(items.length - 1, index));
  const active = $derived(clamp(activeRow));
  const rowsInSight = $derived(Math.max(1, Math.floor(height / rowHeight)));
  const indexes = $derived.by(() => {
    const near = rowWindow(items.length, rowHeight, { scrollTop, height });
    // The active row stays when scrolled away, or the focus would be lost.
    return near.includes(active) ? near : [...near, active].sort((a, b) => a - b);
  });

  $effect(() => {
    if (list && list.scrollTop !== scrollTop) list.scrollTop = scrollTop;
  });

  export async function focusRow(index: number): Promise<void> {
    activeRow = clamp(index);
    await tick();
    list?.querySelector<HTMLElement>('.list-row[tabindex="0"]')?.focus();
    // The scroll event comes a frame later, by when Enter may have left the view.
    if (list) scrollTop = list.scrollTop;
  }

  export async function remove(item: Item): Promise<void> {
    const index = items.indexOf(item);
    await ondelete?.(item);
    await focusRow(index);
  }

  function onkeydown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowUp: active - 1,
      ArrowDown: active + 1,
      PageUp: active - rowsInSight,
      PageDown: active + rowsInSight,
      Home: 0,
      End: items.length,
    };
    if (event.key in targets) void focusRow(targets[event.key]);
    else if (ondelete && event.key === 'Delete' && !event.repeat) void remove(items[active]);
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
>
  <ul aria-label={label} style:height="{items.length * rowHeight}px">
    {#each indexes as index (items[index].id)}
      <li
        aria-posinset={index + 1}
        aria-setsize={items.length}
        style:top="{index * rowHeight}px"
        style:height="{rowHeight}px"
        onfocusin={() => (activeRow = index)}
      >
        {@render row(items[index], { tabindex: index === active ? 0 : -1, onkeydown })}
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    flex: 1 1 0;
    min-height: var(--list-height, 240px);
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
</style>
