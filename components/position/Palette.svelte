<!-- The tiles that are not yet used. It is one stop for the keyboard, and the arrow keys go along it. -->
<script lang="ts">
  import type { Position } from '../../lib/game/position';
  import { tilesLeft } from '../../lib/game/set-up';
  import { tileName } from '../../lib/report/board-text';
  import { BLANK, type Tile as RackTile } from '../../lib/rules/tiles';
  import Tile from '../board/Tile.svelte';

  let { position, onpick }: { position: Position; onpick: (tile: RackTile) => void } = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const { tileSet } = $derived(position.rules);
  const left = $derived(tilesLeft(position));
  const tiles = $derived([...[...tileSet.letters.keys()].slice(1), BLANK]);
  let focused = $state(0);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    buttons.at((focused + STEPS[event.key]) % buttons.length)?.focus();
  }
</script>

<!-- svelte-ignore a11y_interactive_supports_focus (one of its buttons takes the focus) -->
<div role="toolbar" aria-label="Tiles left" {onkeydown}>
  {#each tiles as tile, index (tile)}
    {const count = $derived(Math.max(0, left[tile]))}
    <button
      type="button"
      tabindex={index === Math.min(focused, tiles.length - 1) ? 0 : -1}
      aria-label="{tileName(tile, tileSet)}, {count} left"
      aria-disabled={count === 0}
      onfocus={() => (focused = index)}
      onclick={() => count > 0 && onpick(tile)}
    >
      <span class="piece"><Tile {tile} {tileSet} /></span>
      <span class="muted">{count}</span>
    </button>
  {/each}
</div>

<style>
  div {
    --square: 30px;
    display: grid;
    grid-template-columns: repeat(auto-fill, var(--square));
    justify-content: space-between;
    gap: 3px 4px;
  }
  button {
    border-radius: 4px;
    font-size: 0.6875rem;
    line-height: 1.3;
    text-align: center;
    touch-action: manipulation;
    user-select: none;
  }
  .piece {
    display: block;
    height: var(--square);
    border-radius: 14%;
  }
  [aria-disabled='false']:hover .piece {
    box-shadow: 0 0 0 2px var(--accent);
  }
  [aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
</style>
