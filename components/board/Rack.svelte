<script lang="ts">
  import { isOnRack } from '../../lib/game/entry';
  import { tileName } from '../../lib/report/board-text';
  import { subtractTiles, type Tile as RackTile, type TileSet } from '../../lib/rules/tiles';
  import Tile, { type TileBasis, type TileEmphasis } from './Tile.svelte';
  import type { Tray } from './tray.svelte';

  interface Props {
    tiles: RackTile[];
    tileSet: TileSet;
    label?: string;
    /** The tiles of the move on show, which get the `emphasis`. */
    used?: RackTile[];
    emphasis?: TileEmphasis;
    basis?: TileBasis;
    /** How many more tiles it holds, that nobody has named. */
    unknown?: number;
    /** Lets the tiles be picked up, for the board that has the same tray. */
    tray?: Tray;
  }

  let {
    tiles,
    tileSet,
    label = 'Rack',
    used = [],
    emphasis,
    basis,
    unknown = 0,
    tray,
  }: Props = $props();

  // Of two like tiles, only as many as were used stand out.
  const isUsed = (index: number): boolean =>
    subtractTiles(used, tiles.slice(0, index)).left.includes(tiles[index]);
</script>

{#if tray}
  <div class="rack" role="group" aria-label={label}>
    {#each tray.entry.order as slot (slot)}
      <div class="slot" data-slot={slot}>
        {#if isOnRack(tray.entry, slot)}
          <button
            type="button"
            class={{ lifted: slot === tray.carried?.slot }}
            aria-label={tileName(tiles[slot], tileSet)}
            aria-pressed={tray.exchanging?.includes(slot) ?? slot === tray.held}
            onpointerdown={(event) => tray.press(event, slot)}
            onclick={() => tray.pickSlot(slot)}
          >
            <Tile
              tile={tiles[slot]}
              {tileSet}
              {basis}
              emphasis={isUsed(slot) ? emphasis : undefined}
            />
          </button>
        {/if}
      </div>
    {/each}
    {#each { length: unknown }, at (at)}<div class="unknown">{@render unknownTile()}</div>{/each}
  </div>
{:else}
  <ul class="rack" aria-label={label}>
    {#each tiles as tile, index (index)}
      <li><Tile {tile} {tileSet} {basis} emphasis={isUsed(index) ? emphasis : undefined} /></li>
    {/each}
    {#each { length: unknown }, at (at)}<li class="unknown">{@render unknownTile()}</li>{/each}
  </ul>
{/if}

{#snippet unknownTile()}<span class="visually-hidden">unknown tile</span>{/snippet}

<style>
  .rack {
    --square: var(--tile-size, 34px);
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .rack > * {
    width: var(--square);
    height: var(--square);
  }
  .unknown {
    position: relative;
    border: 1px dashed var(--line-strong);
    border-radius: 14%;
  }
  .slot {
    border-radius: 14%;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
    user-select: none;
  }
  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 14%;
    cursor: grab;
    touch-action: none;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--accent);
    translate: 0 -6px;
  }
  .lifted {
    opacity: 0.3;
  }
</style>
