<!-- A built-in tile set and the board that it comes with. -->
<script lang="ts">
  import { emptyBoard } from '../../lib/rules/board';
  import { rulesOfTiles, tileSetNamed } from '../../lib/rules/presets';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
  import { tileSetSize } from '../../lib/rules/tiles';
  import Board from '../board/Board.svelte';
  import TileSetChoice from './TileSetChoice.svelte';
  import TileTable from './TileTable.svelte';

  /** The rules of the open game, whose tiles show first. */
  let { opened }: { opened?: RuleSet } = $props();

  let tileSet = $derived(tileSetNamed(opened?.tileSet.name ?? '') ?? ENGLISH_TILES);
  const rules = $derived(rulesOfTiles(tileSet));
  const { layout, bingoBonus } = $derived(rules);
</script>

<div class="cluster spread">
  <TileSetChoice bind:tileSet />
  <p class="caption">
    {tileSetSize(tileSet)} tiles · {layout.size}×{layout.size} board · {bingoBonus} for a bingo
  </p>
</div>
<div class="pair">
  <div class="stack"><TileTable {tileSet} /></div>
  <div class="stack">
    <Board board={emptyBoard(layout)} {rules} label="Board: {layout.label}" />
    <p class="caption legend">2L doubles a letter, and 3W triples a word.</p>
  </div>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: var(--space-4) var(--space-5);
  }
  .legend {
    text-align: center;
  }
</style>
