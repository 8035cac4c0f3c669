<script lang="ts">
  import {
    rackTileOf,
    subtractTiles,
    type Tile as RackTile,
    type TileSet,
  } from '../../lib/rules/tiles';
  import type { TileEmphasis } from './emphasis';
  import TileRow from './TileRow.svelte';

  interface Props {
    tiles: RackTile[];
    tileSet: TileSet;
    /** The tiles of the play on show, which get the `emphasis`. */
    used: RackTile[];
    emphasis: TileEmphasis;
    /** Tile tracking gave some of it. */
    isInferred?: boolean;
  }

  let { tiles, tileSet, used, emphasis, isInferred }: Props = $props();

  // Of two like tiles, only as many as were used stand out.
  const isUsed = (index: number): boolean =>
    subtractTiles(used.map(rackTileOf), tiles.slice(0, index)).left.includes(tiles[index]);
</script>

<TileRow
  {tiles}
  {tileSet}
  label="Rack"
  basisAt={() => (isInferred ? 'inferred' : undefined)}
  emphasisAt={(index) => (isUsed(index) ? emphasis : undefined)}
/>
