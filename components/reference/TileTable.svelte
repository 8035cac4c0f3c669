<script lang="ts">
  import type { TileSet } from '../../lib/rules/tiles';
  import Tile from '../board/Tile.svelte';

  let { tileSet }: { tileSet: TileSet } = $props();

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

<style>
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
