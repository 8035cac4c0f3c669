<!-- A table to screen readers, so that it can be read square by square. -->
<script lang="ts">
  import { describeBoard, describeSquare } from '../../lib/report/board-text';
  import { boardWith, EMPTY, type Board, type PlacedTile } from '../../lib/rules/board';
  import { columnName, squareName } from '../../lib/rules/coordinate';
  import { premiumLabel } from '../../lib/rules/layout';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import Icon from '../ui/Icon.svelte';
  import BlankPicker from './BlankPicker.svelte';
  import Heat, { isHot } from './Heat.svelte';
  import Tile, { type TileBasis, type TileEmphasis } from './Tile.svelte';
  import type { Tray } from './tray.svelte';

  interface Props {
    board: Board;
    rules: RuleSet;
    label: string;
    /** Drawn over the board, with the `emphasis`. */
    placed?: PlacedTile[];
    emphasis?: TileEmphasis;
    /** By square. */
    bases?: (TileBasis | undefined)[];
    /** By square: how many replies in 100 put a tile there. */
    heat?: number[];
    /** Makes every square a button. */
    onpick?: (square: number) => void;
    /** With `onpick`: the square that is typed into, and which way. */
    caret?: { square: number; across: boolean };
    /** Lets tiles be laid. The board is then one stop for the keyboard, with a cursor of its own. */
    tray?: Tray;
    /** The squares that a hint points to. */
    hinted?: number[];
    /** The ids of the elements that say what to lay, and how. */
    describedBy?: string;
    onsubmit?: () => void;
  }

  let {
    board,
    rules,
    label,
    placed = [],
    emphasis = 'played',
    bases = [],
    heat,
    onpick,
    caret,
    tray,
    hinted = [],
    describedBy,
    onsubmit,
  }: Props = $props();

  const { layout, tileSet } = $derived(rules);
  const lines = $derived([...Array(layout.size).keys()]);
  const entry = $derived(tray?.isActive ? tray.entry : undefined);
  const marked = $derived(entry?.laid ?? placed);
  const tiles = $derived(boardWith(entry?.position.board ?? board, marked));
  const takesTiles = $derived(!!tray && !onpick);
  const [laid, cursor] = $derived([entry?.laid, entry?.cursor]);
  let element = $state<HTMLElement>();

  export const focus = (): void => element?.focus({ preventScroll: true });

  function onkeydown(event: KeyboardEvent): void {
    const action = tray?.actionOf(event, onsubmit);
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window
  onpointermove={tray?.drag}
  onpointerup={tray?.drop}
  onpointercancel={tray?.release}
/>

<!-- An application gets the letter keys that a screen reader would otherwise keep for itself. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class={['frame', { entry }]}
  style:--size={layout.size}
  role={tray && (entry ? 'application' : 'group')}
  tabindex={tray && 0}
  aria-label={tray && (entry ? 'Lay your tiles' : 'Press Enter to try a move')}
  aria-describedby={entry && describedBy}
  bind:this={element}
  onfocus={() => tray && entry && (tray.spoken = describeSquare(entry, entry.cursor))}
  {onkeydown}
>
  {@render grid()}
</div>
{#if tray}
  {const { carried } = $derived(tray)}
  <p class="visually-hidden" aria-live="polite">{tray.spoken}</p>
  {#if carried}
    {const own = $derived(laid?.find(({ slot }) => slot === carried.slot))}
    <div class="carried" style:translate="{carried.x}px {carried.y}px" aria-hidden="true">
      <Tile tile={own?.tile ?? tray.entry.tiles[carried.slot]} {tileSet} />
    </div>
  {/if}
  {#if tray.blank}
    <BlankPicker
      {tileSet}
      onclose={(letter) => {
        tray.nameBlank(letter);
        focus();
      }}
    />
  {/if}
{/if}

{#snippet grid()}
  <!-- svelte-ignore a11y_role_supports_aria_props (every role takes aria-description) -->
  <div class="board" role="table" aria-label={label} aria-description={describeBoard(tiles, rules)}>
    <div role="row">
      <div role="columnheader"><span class="visually-hidden">Row</span></div>
      {#each lines as column (column)}<div role="columnheader">{columnName(column)}</div>{/each}
    </div>
    {#each lines as row (row)}
      <div role="row">
        <div role="rowheader">{row + 1}</div>
        {#each lines as column (column)}
          {const square = $derived(row * layout.size + column)}
          {const premium = $derived(premiumLabel(layout, square))}
          <!-- Each is derived by itself, so that a step redraws only the squares that it changes. -->
          {const tile = $derived(tiles[square])}
          {const percent = $derived(heat?.[square] ?? 0)}
          <div role="cell" data-premium={tile === EMPTY ? premium : undefined}>
            {#if tile !== EMPTY}
              {const basis = $derived(bases[square])}
              {const own = $derived(
                marked.some((it) => it.square === square) ? emphasis : undefined,
              )}
              <Tile {tile} {tileSet} {basis} emphasis={own} />
            {:else if isHot(percent)}
              <Heat {percent} {premium} />
            {:else if square === layout.start}
              <span class="start" role="img" aria-label="Start {premium ?? ''}">★</span>
            {:else if premium}
              <span>{premium}</span>
            {/if}
            {#if takesTiles}
              {@render target(square)}
            {:else if onpick}
              <!-- Out of the tab order: from the keyboard, a square is typed. -->
              <button
                type="button"
                class={{ square: true, caret: square === caret?.square }}
                tabindex="-1"
                aria-label={squareName(square, layout.size)}
                onclick={() => onpick(square)}
              >
                {#if square === caret?.square}{@render arrow(square, caret.across)}{/if}
              </button>
            {/if}
          </div>
        {/each}
      </div>
    {/each}
  </div>
{/snippet}

{#snippet target(square: number)}
  {const slot = $derived(laid?.find((it) => it.square === square)?.slot)}
  {const isCursor = $derived(square === cursor)}
  <div
    class={{
      square: true,
      cursor: isCursor,
      hinted: slot === undefined && hinted.includes(square),
      movable: slot !== undefined,
      lifted: slot !== undefined && slot === tray?.carried?.slot,
    }}
    data-square={square}
    aria-hidden="true"
    onpointerdown={(event) => tray?.press(event, slot)}
    onclick={() => tray?.pickSquare(square)}
  >
    {#if isCursor}{@render arrow(square, !!entry?.across)}{/if}
  </div>
{/snippet}

{#snippet arrow(square: number, across: boolean)}
  <span class={{ arrow: true, down: !across, small: tiles[square] !== EMPTY }}>
    <Icon name="next" />
  </span>
{/snippet}

<style>
  /* Its size is given, so that a change of tiles lays out nothing else. */
  .frame {
    container-type: size;
    aspect-ratio: calc(var(--size) + 0.7) / calc(var(--size) + 0.6);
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
  /* Squares stack by the grid: hundreds of positioned boxes would slow every repaint. */
  [role='row'] > [role='cell'] {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
  }
  [role='cell'] > :global(*) {
    grid-area: 1 / 1;
  }
  [role='cell'] {
    --rim: max(0.5px, var(--square) * 0.03);
    height: var(--square);
    padding: var(--rim);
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
  /* The cursor shows that it has the focus. */
  .entry {
    outline-color: transparent;
  }
  .square {
    place-self: stretch;
    margin: calc(-1 * var(--rim));
    border-radius: 16%;
    cursor: pointer;
  }
  .cursor,
  .caret {
    position: relative;
  }
  button.square {
    cursor: crosshair;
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
  .caret,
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
  .arrow {
    position: absolute;
    inset: 3%;
    display: none;
    grid-template: 100% / 100%;
    place-items: center;
    border-radius: 16%;
    background: var(--text);
    color: var(--surface);
  }
  button .arrow,
  .entry:focus .arrow {
    display: grid;
  }
  .arrow :global(svg) {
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
  .carried {
    --square: 40px;
    position: fixed;
    inset: -20px auto auto -20px;
    z-index: 5;
    width: var(--square);
    height: var(--square);
    filter: drop-shadow(0 4px 6px #0006);
    pointer-events: none;
  }
</style>
