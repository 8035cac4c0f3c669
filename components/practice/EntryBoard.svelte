<!-- A board on which tiles are laid. It is one stop for the keyboard, with a cursor of its own. -->
<script lang="ts">
  import { describeSquare } from '../../lib/report/entry-text';
  import { isFree, laidAt } from '../../lib/review/practice/entry';
  import { boardWith } from '../../lib/rules/board';
  import Board from '../board/Board.svelte';
  import Icon from '../ui/Icon.svelte';
  import { actionOf } from './board-keys';
  import type { Drag } from './drag.svelte';
  import type { Tray } from './tray.svelte';

  interface Props {
    tray: Tray;
    drag: Drag;
    /** The squares that a hint points to. */
    hinted: number[];
    onsubmit: () => void;
  }

  let { tray, drag, hinted, onsubmit }: Props = $props();

  const { entry } = $derived(tray);
  const { board, rules } = $derived(entry.setting);
  let element: HTMLElement;

  export const focus = (): void => element.focus({ preventScroll: true });

  function onkeydown(event: KeyboardEvent): void {
    const action = actionOf(event, tray, onsubmit);
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<!-- An application gets the letter keys that a screen reader would otherwise keep for itself. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="entry"
  role="application"
  tabindex="0"
  aria-label="Lay your tiles"
  aria-describedby="task board-keys"
  bind:this={element}
  onfocus={() => (tray.spoken = describeSquare(entry, entry.cursor))}
  {onkeydown}
>
  <Board
    board={boardWith(board, entry.laid)}
    {rules}
    label="Board"
    highlighted={entry.laid.map(({ square }) => square)}
    emphasis="played"
  >
    {#snippet overlay(square)}
      {const slot = $derived(laidAt(entry, square)?.slot)}
      {const isCursor = $derived(square === entry.cursor)}
      <div
        class={{
          square: true,
          cursor: isCursor,
          hinted: slot === undefined && hinted.includes(square),
          movable: slot !== undefined,
          lifted: slot !== undefined && slot === drag.carried?.slot,
        }}
        data-square={square}
        aria-hidden="true"
        onpointerdown={(event) => drag.press(event, slot)}
        onclick={() => tray.pickSquare(square)}
      >
        {#if isCursor}
          <span class={{ down: !entry.across, small: !isFree(entry, square) }}>
            <Icon name="next" />
          </span>
        {/if}
      </div>
    {/snippet}
  </Board>
</div>
<p class="visually-hidden" aria-live="polite">{tray.spoken}</p>

<style>
  /* The cursor shows that it has the focus. */
  .entry {
    outline-color: transparent;
  }
  .square {
    position: absolute;
    inset: 0;
    border-radius: 16%;
    cursor: pointer;
  }
  .square:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .hinted {
    outline: 2px dashed light-dark(#6a3fc0, #c3a8ff);
    outline-offset: -2px;
  }
  .movable {
    cursor: grab;
    touch-action: none;
  }
  .lifted {
    background: color-mix(in srgb, var(--surface) 70%, transparent);
  }
  .entry:focus .cursor {
    z-index: 1;
    outline: 2px solid var(--text);
  }
  @media (forced-colors: active) {
    .entry:focus .cursor {
      outline: 3px solid Highlight;
      outline-offset: 1px;
    }
  }
  span {
    position: absolute;
    inset: 3%;
    display: none;
    grid-template: 100% / 100%;
    place-items: center;
    border-radius: 16%;
    background: var(--text);
    color: var(--surface);
  }
  .entry:focus span {
    display: grid;
  }
  span :global(svg) {
    width: 75%;
    height: 75%;
    stroke-width: 3;
  }
  /* On a tile, the arrow sits on the edge that it points through. */
  .small {
    inset: 30% -22% 30% 82%;
    border-radius: 50%;
  }
  .small.down {
    inset: 82% 30% -22%;
  }
  .down {
    rotate: 90deg;
  }
</style>
