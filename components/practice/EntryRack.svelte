<script lang="ts">
  import { tileName } from '../../lib/report/entry-text';
  import { isOnRack } from '../../lib/review/practice/entry';
  import Tile from '../board/Tile.svelte';
  import type { Drag } from './drag.svelte';
  import type { Tray } from './tray.svelte';

  let { tray, drag }: { tray: Tray; drag: Drag } = $props();

  const { entry, held, exchanging } = $derived(tray);
  const { rack, rules } = $derived(entry.setting);
  const { tileSet } = $derived(rules);
</script>

<svelte:window
  onpointermove={drag.onpointermove}
  onpointerup={drag.onpointerup}
  onpointercancel={drag.onpointercancel}
/>

<div class="rack" role="group" aria-label="Rack" style:--tiles={rules.rackSize}>
  {#each entry.order as slot (slot)}
    <div class="slot" data-slot={slot}>
      {#if isOnRack(entry, slot)}
        <button
          type="button"
          class={{ lifted: slot === drag.carried?.slot }}
          aria-label={tileName(rack[slot], tileSet)}
          aria-pressed={exchanging?.includes(slot) ?? slot === held}
          onpointerdown={(event) => drag.press(event, slot)}
          onclick={() => tray.pickSlot(slot)}
        >
          <Tile tile={rack[slot]} {tileSet} />
        </button>
      {/if}
    </div>
  {/each}
</div>
{#if drag.carried}
  {const { slot, x, y } = $derived(drag.carried)}
  <div class="carried" style:translate="{x}px {y}px" aria-hidden="true">
    <Tile tile={entry.laid.find((tile) => tile.slot === slot)?.tile ?? rack[slot]} {tileSet} />
  </div>
{/if}

<style>
  .rack {
    --square: min(var(--tile-size), 100cqw / var(--tiles) - 4px);
    display: flex;
    gap: 3px;
    user-select: none;
  }
  .slot {
    width: var(--square);
    height: var(--square);
    border-radius: 14%;
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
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
