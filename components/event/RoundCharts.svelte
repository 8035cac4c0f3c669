<script lang="ts">
  import { signed } from '../../lib/report/phrases';
  import type { PlayerRounds } from '../../lib/workers/events/views';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import RoundChart, { DASHES } from './RoundChart.svelte';

  let { players, rounds }: { players: PlayerRounds[]; rounds: number } = $props();

  const SLOTS = DASHES.length;

  /** A player keeps their slot, and so their colour, when another is taken out. */
  let picks = $state.raw<(number | undefined)[]>();
  let picker: HTMLSelectElement;

  const slots = $derived(picks ?? players.slice(0, SLOTS - 1).map(({ player }) => player));
  const chosen = $derived(
    slots.flatMap((id, slot) => {
      const found = players.find(({ player }) => player === id);
      return found ? { ...found, slot } : [];
    }),
  );

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const free = slots.indexOf(undefined);
    const slot = free >= 0 ? free : Math.min(slots.length, SLOTS - 1);
    picks = slots.toSpliced(slot, 1, Number(picker.value));
    picker.value = '';
  }

  function remove(slot: number): void {
    picks = slots.with(slot, undefined);
    picker.focus();
  }
</script>

<form class="cluster" onsubmit={add}>
  {#each chosen as { name, slot } (slot)}
    <button type="button" class="beside" aria-label="Remove {name}" onclick={() => remove(slot)}>
      <svg width="26" height="4" aria-hidden="true">
        <path
          d="M0 2H26"
          stroke="var(--player-{slot})"
          stroke-width="2.5"
          stroke-dasharray={DASHES[slot]}
        />
      </svg>
      <bdi>{name}</bdi><Icon name="close" size={12} />
    </button>
  {/each}
  <select class="field" aria-label="Player to pick out" required bind:this={picker}>
    <option value="">Another player…</option>
    {#each players.filter(({ player }) => !slots.includes(player)) as one (one.player)}
      <option value={one.player}>{one.name}</option>
    {/each}
  </select>
  <Button type="submit" icon="add">Pick out</Button>
</form>
<div class="tiled" style:--column="26rem">
  <RoundChart title="Place by round" figure="ranks" format={String} {players} {chosen} {rounds} />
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
    gap: 6px;
    max-width: 100%;
    min-height: 32px;
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--sunken);
  }
  svg {
    flex: none;
  }
</style>
