<!-- Each player's rack and score, and who is on turn. -->
<script lang="ts">
  import { bagSize, type Position } from '../../lib/game/position';
  import { withDrawnRacks, withSidesSwapped } from '../../lib/game/set-up';
  import { readRack, writeTiles } from '../../lib/rules/tile-text';
  import Button from '../ui/Button.svelte';
  import DraftField from './DraftField.svelte';
  import { NAMES } from './set-up';

  interface Props {
    position: Position;
    /** The player whose rack takes the palette's tiles. */
    target?: number;
    /** Changes in a row to one `field` are undone together. */
    onchange: (position: Position, field?: string) => void;
    ontarget: (player: number) => void;
  }

  let { position, target, onchange, ontarget }: Props = $props();

  const { racks, rackSizes, scores, rules } = $derived(position);

  function editRack(player: number, text: string): string | undefined {
    const read = readRack(text.replace(/\s/g, '').normalize().toUpperCase(), rules.tileSet);
    if (!read.tiles) return `“${read.unknownLetter}” is no tile of this set. Type ? for a blank.`;
    const changed = { ...position, racks: racks.with(player, read.tiles) };
    onchange(withDrawnRacks(changed), `rack ${player}`);
    return undefined;
  }

  function editScore(player: number, text: string): string | undefined {
    if (!/^-?\d{1,6}$|^$/.test(text)) return 'A score is a whole number of up to six digits.';
    onchange({ ...position, scores: scores.with(player, Number(text) || 0) }, `score ${player}`);
    return undefined;
  }
</script>

<section class="card stack" aria-label="Racks and scores">
  {#each NAMES as name, player (name)}
    {const unknown = $derived(rackSizes[player] - racks[player].length)}
    <div class="side">
      <p>
        <strong>{name}</strong>
        {#if player === 0}<span class="pill" data-tone="good">On turn</span>{/if}
        {#if unknown > 0 && racks[player].length > 0}
          <span class="caption">{unknown} not known</span>
        {/if}
      </p>
      <span class="caption">Score</span>
      <DraftField
        label="{name}’s rack"
        placeholder="Rack not known"
        autocapitalize="characters"
        value={writeTiles(racks[player], rules.tileSet)}
        isTarget={target === player}
        onedit={(text) => editRack(player, text)}
        onfocus={() => ontarget(player)}
      />
      <DraftField
        label="{name}’s score"
        type="number"
        value={String(scores[player])}
        onedit={(text) => editScore(player, text)}
      />
    </div>
  {/each}
  <div class="cluster spread">
    <p class="caption">{Math.max(0, bagSize(position))} in the bag</p>
    <Button small icon="shuffle" onclick={() => onchange(withSidesSwapped(position))}>
      Swap who is on turn
    </Button>
  </div>
</section>

<style>
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem;
    align-items: center;
    gap: 2px var(--space-2);
  }
  .side p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  .pill {
    padding-block: 0;
  }
  .side :global([type='text']:not(:placeholder-shown)) {
    font-weight: 600;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
</style>
