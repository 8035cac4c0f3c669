<script lang="ts">
  import type { Tile as RowTile, TileSet } from '../../lib/rules/tiles';
  import type { TileBasis, TileEmphasis } from './emphasis';
  import Tile from './Tile.svelte';

  interface Props {
    tiles: RowTile[];
    tileSet: TileSet;
    label: string;
    emphasisAt?: (index: number) => TileEmphasis | undefined;
    basisAt?: (index: number) => TileBasis | undefined;
  }

  let { tiles, tileSet, label, emphasisAt, basisAt }: Props = $props();
</script>

<ul aria-label={label}>
  {#each tiles as tile, index (index)}
    <li><Tile {tile} {tileSet} emphasis={emphasisAt?.(index)} basis={basisAt?.(index)} /></li>
  {/each}
</ul>

<style>
  ul {
    --square: var(--tile-size, 34px);
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  li {
    width: var(--square);
    height: var(--square);
  }
</style>
