<!-- A built-in tile set and the board that it comes with. -->
<script lang="ts">
  import { emptyBoard } from '../../lib/rules/board';
  import { rulesOfTiles, tileSetNamed } from '../../lib/rules/presets';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
  import { tileSetSize } from '../../lib/rules/tiles';
  import Board from '../board/Board.svelte';
  import Tile from '../board/Tile.svelte';
  import TileSetChoice from './TileSetChoice.svelte';

  /** The rules of the open game, whose tiles show first. */
  let { opened }: { opened?: RuleSet } = $props();

  let tileSet = $derived(tileSetNamed(opened?.tileSet.name ?? '') ?? ENGLISH_TILES);
  const rules = $derived(rulesOfTiles(tileSet));
  const { layout, bingoBonus } = $derived(rules);

  const byValue = $derived(
    [
      ...Map.groupBy(
        [...tileSet.letters.keys()].filter((tile) => tileSet.counts[tile] > 0),
        (tile) => tileSet.values[tile],
      ),
    ].sort(([a], [b]) => a - b),
  );
  const blankOnly = $derived(tileSet.letters.filter((_, tile) => tile && !tileSet.counts[tile]));
</script>

<div class="cluster spread">
  <TileSetChoice bind:tileSet />
  <p class="caption">
    {tileSetSize(tileSet)} tiles · {layout.size}×{layout.size} board · {bingoBonus} for a bingo
  </p>
</div>
<div class="pair tiled" style:--column="340px">
  <div class="stack">
    <table aria-label="Tile values">
      <thead class="caption">
        <tr><th scope="col">Points</th><th scope="col">Tiles, and how many</th></tr>
      </thead>
      <tbody>
        {#each byValue as [value, tiles] (value)}
          <tr>
            <th scope="row">{value}</th>
            <td>
              <ul class="cluster">
                {#each tiles as tile (tile)}
                  <li class="beside">
                    <span class="piece"><Tile {tile} {tileSet} /></span>
                    <span class="caption">×{tileSet.counts[tile]}</span>
                  </li>
                {/each}
              </ul>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if blankOnly.length > 0}
      <p class="caption">Played only with a blank: {blankOnly.join(', ')}.</p>
    {/if}
  </div>
  <div class="stack">
    <Board board={emptyBoard(layout)} {rules} label="Board: {layout.label}" />
    <p class="caption legend">2L doubles a letter, and 3W triples a word.</p>
  </div>
</div>

<style>
  .pair {
    gap: var(--space-4) var(--space-5);
  }
  .legend {
    text-align: center;
  }

  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px var(--space-2) 6px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
    text-align: start;
  }
  th:first-child {
    width: 3.2rem;
    white-space: nowrap;
  }
  ul {
    gap: 6px 2px;
  }
  li {
    gap: 3px;
    width: 58px;
    font-weight: 400;
    white-space: nowrap;
  }
  .piece {
    --square: 30px;
    flex: none;
    width: var(--square);
    height: var(--square);
  }
</style>
