<!-- A table to screen readers, so that it can be read square by square. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeBoard } from '../../lib/report/board-text';
  import { EMPTY, type Board } from '../../lib/rules/board';
  import { columnName, squareName } from '../../lib/rules/coordinate';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import type { TileBasis, TileEmphasis } from './emphasis';
  import Tile from './Tile.svelte';

  interface Props {
    board: Board;
    rules: RuleSet;
    label: string;
    /** The squares whose tiles get the `emphasis`. */
    highlighted?: number[];
    emphasis?: TileEmphasis;
    /** By square. */
    bases?: (TileBasis | undefined)[];
    /** Makes every square a button. */
    onpick?: (square: number) => void;
    /** Drawn over each square. */
    overlay?: Snippet<[square: number]>;
  }

  let {
    board,
    rules,
    label,
    highlighted = [],
    emphasis,
    bases = [],
    onpick,
    overlay,
  }: Props = $props();

  const { layout, tileSet } = $derived(rules);
  const lines = $derived([...Array(layout.size).keys()]);

  function premiumAt(square: number): string | undefined {
    const [letter, word] = [layout.letterMultipliers[square], layout.wordMultipliers[square]];
    if (word > 1) return `${word}W`;
    return letter > 1 ? `${letter}L` : undefined;
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_role_supports_aria_props (every role takes aria-description) -->
  <div
    class="board"
    role="table"
    aria-label={label}
    aria-description={describeBoard(board, rules)}
    style:--size={layout.size}
  >
    <div role="row">
      <div role="columnheader"><span class="visually-hidden">Row</span></div>
      {#each lines as column (column)}<div role="columnheader">{columnName(column)}</div>{/each}
    </div>
    {#each lines as row (row)}
      <div role="row">
        <div role="rowheader">{row + 1}</div>
        {#each lines as column (column)}
          {const square = $derived(row * layout.size + column)}
          {const premium = $derived(premiumAt(square))}
          <div role="cell" data-premium={board[square] === EMPTY ? premium : undefined}>
            {#if board[square] !== EMPTY}
              <Tile
                tile={board[square]}
                {tileSet}
                basis={bases[square]}
                emphasis={highlighted.includes(square) ? emphasis : undefined}
              />
            {:else if square === layout.start}
              <span class="start" role="img" aria-label="Start {premium ?? ''}">★</span>
            {:else}
              {premium}
            {/if}
            {@render overlay?.(square)}
            {#if onpick}
              <!-- Out of the tab order: from the keyboard, a square is typed. -->
              <button
                type="button"
                tabindex="-1"
                aria-label={squareName(square, layout.size)}
                onclick={() => onpick(square)}
              ></button>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .board {
    --square: calc(100cqw / (var(--size) + 0.7));
    position: relative;
    line-height: 1;
    white-space: nowrap;
    user-select: none;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: calc(var(--square) * 0.7) repeat(var(--size), var(--square));
  }
  [role='row'] > div {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  [role='columnheader'],
  [role='rowheader'] {
    min-height: calc(var(--square) * 0.6);
    color: var(--muted);
    font-size: clamp(7px, var(--square) * 0.42, 11px);
  }
  button {
    position: absolute;
    inset: 0;
    border-radius: 16%;
    cursor: crosshair;
  }
  button:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  [role='cell'] {
    position: relative;
    height: var(--square);
    padding: max(0.5px, var(--square) * 0.03);
    border-radius: 16%;
    background: var(--fill, light-dark(#eeece5, #2a2f2d)) content-box;
    color: light-dark(#26302d, #e9ecea);
    font-size: calc(var(--square) * 0.2 + 3px);
    font-weight: 600;
  }
  .start {
    font-size: calc(var(--square) * 0.55);
  }
  [data-premium='2L'] {
    --fill: light-dark(#cbe5f4, #294654);
  }
  [data-premium='3L'] {
    --fill: light-dark(#86b8e6, #27588f);
  }
  [data-premium='4L'] {
    --fill: light-dark(#a5a6ee, #47449c);
  }
  [data-premium='2W'] {
    --fill: light-dark(#f7d0d0, #5b3940);
  }
  [data-premium='3W'] {
    --fill: light-dark(#ee9488, #923830);
  }
  [data-premium='4W'] {
    --fill: light-dark(#dd94c4, #862f68);
  }
  @media (forced-colors: active) {
    [role='cell'] {
      outline: 1px solid GrayText;
      outline-offset: -1px;
    }
  }
</style>
