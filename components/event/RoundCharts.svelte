<script lang="ts">
  import type { PlayerRounds } from '../../lib/browser/events/views';
  import { signed } from '../../lib/report/phrases';
  import Icon from '../ui/Icon.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import RoundChart from './RoundChart.svelte';

  let { players, rounds }: { players: PlayerRounds[]; rounds: number } = $props();

  /** As many as there are players' colours. */
  const SLOTS = 4;

  /** A player keeps their slot, and so their colour, when another is taken out. */
  let picks = $state.raw<(number | undefined)[]>();
  let picker = $state<HTMLElement>();

  const slots = $derived(picks ?? players.slice(0, SLOTS - 1).map(({ player }) => player));
  const chosen = $derived(
    slots.flatMap((id, slot) => {
      const found = players.find(({ player }) => player === id);
      return found ? { ...found, slot } : [];
    }),
  );

  function add(select: HTMLSelectElement): void {
    const free = slots.indexOf(undefined);
    const slot = free >= 0 ? free : Math.min(slots.length, SLOTS - 1);
    picks = slots.toSpliced(slot, 1, Number(select.value));
    select.value = '';
  }

  function remove(slot: number): void {
    picks = slots.with(slot, undefined);
    picker?.focus();
  }
</script>

<div class="cluster">
  {#each chosen as { name, slot } (slot)}
    <button type="button" aria-label="Remove {name}" onclick={() => remove(slot)}>
      <PlayerName player={slot} {name} /><Icon name="close" size={12} />
    </button>
  {/each}
  <select
    class="field"
    aria-label="Pick out a player"
    bind:this={picker}
    onchange={({ currentTarget }) => add(currentTarget)}
  >
    <option value="">Pick out a player…</option>
    {#each players.filter(({ player }) => !slots.includes(player)) as one (one.player)}
      <option value={one.player}>{one.name}</option>
    {/each}
  </select>
</div>
<div class="charts">
  <RoundChart title="Rank by round" figure="ranks" format={String} {players} {chosen} {rounds} />
  <RoundChart
    title="Spread by round"
    figure="spreads"
    format={signed}
    {players}
    {chosen}
    {rounds}
  />
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    min-height: 32px;
    padding: 0 var(--space-3);
    border-radius: 99px;
    background: var(--sunken);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--space-5);
  }
</style>
