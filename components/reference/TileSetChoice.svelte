<script lang="ts">
  import { TILE_SETS } from '../../lib/rules/tile-sets';
  import type { TileSet } from '../../lib/rules/tiles';

  let { tileSet = $bindable() }: { tileSet: TileSet } = $props();
</script>

<label class="cluster">
  <span class="caption">Tile set</span>
  <select class="field" bind:value={tileSet}>
    {#each TILE_SETS as set (set.name)}<option value={set}>{set.label}</option>{/each}
  </select>
</label>
