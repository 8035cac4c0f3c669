<!-- Fills its parent, and takes its scale from the parent's `--square`. -->
<script lang="ts" module>
  /** Why a tile stands out. Screen readers say the word. */
  export type TileEmphasis = 'played' | 'wrong' | 'suggested';

  /** A tile whose square comes from a search, and not from the record. */
  export type TileBasis = 'inferred' | 'uncertain';
</script>

<script lang="ts">
  import {
    BLANK,
    isBlank,
    letterOf,
    tileValue,
    type Tile,
    type TileSet,
  } from '../../lib/rules/tiles';

  interface Props {
    tile: Tile;
    tileSet: TileSet;
    emphasis?: TileEmphasis;
    basis?: TileBasis;
  }

  let { tile, tileSet, emphasis, basis }: Props = $props();

  const letter = $derived(tile === BLANK ? '' : tileSet.letters[letterOf(tile)]);
  const blank = $derived(isBlank(tile));
  const label = $derived(
    [blank ? `blank ${letter}`.trim() : letter, emphasis, basis].filter(Boolean).join(', '),
  );
</script>

<span
  class={['tile', { blank }]}
  data-emphasis={emphasis}
  data-basis={basis}
  role="img"
  aria-label={label}
>
  <span class="letter" style:--length={letter.length}>{letter}</span>
  {#if !blank}<span class="value">{tileValue(tile, tileSet)}</span>{/if}
</span>

<style>
  .tile {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 14%;
    background: light-dark(#f6dca4, #dcc594);
    box-shadow: inset 0 calc(var(--square) * -0.06) #0003;
    color: #2a2110;
    font-weight: 650;
    line-height: 1;
    white-space: nowrap;
  }
  .tile > *,
  .tile::before {
    grid-area: 1 / 1;
  }
  .letter {
    margin: 0 0.14em 0.08em 0;
    font-size: calc(var(--square) * 1.16 / (var(--length) + 1));
  }
  .value {
    place-self: end;
    margin: 0 6% 10% 0;
    font-size: calc(var(--square) * 0.25);
    letter-spacing: -0.08em;
  }
  .blank .letter {
    display: grid;
    place-items: center;
    width: calc(var(--square) * 0.76);
    height: calc(var(--square) * 0.76);
    margin: 0 0 0.08em;
    border: 1.5px solid;
    border-radius: 50%;
    font-size: calc(var(--square) * 0.96 / (var(--length) + 1));
  }
  [data-basis='inferred']::before {
    content: '';
    place-self: start;
    width: 13%;
    height: 13%;
    margin: 10%;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 50%, transparent);
  }
  [data-basis='uncertain'] {
    outline: 1.5px dashed;
    outline-offset: -2px;
  }
  [data-emphasis='played'] {
    background: #0e6e60;
    color: #fff;
  }
  [data-emphasis='wrong'] {
    background: #b5261e;
    color: #fff;
  }
  [data-emphasis='suggested'] {
    background: #6a3fc0;
    color: #fff;
  }
  @media (forced-colors: active) {
    .tile {
      background: CanvasText;
      color: Canvas;
      forced-color-adjust: none;
    }
    .tile[data-emphasis] {
      border-radius: 35%;
      background: Highlight;
      color: HighlightText;
    }
  }
</style>
