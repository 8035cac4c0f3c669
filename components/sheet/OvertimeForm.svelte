<script lang="ts">
  import type { GameEvent, Player } from '../../lib/record/transcript';
  import Button from '../ui/Button.svelte';

  interface Props {
    players: Player[];
    pointsAMinute: number;
    onevent: (event: GameEvent) => void;
    oncancel: () => void;
  }

  let { players, pointsAMinute, onevent, oncancel }: Props = $props();

  let player = $state(0);
  let minutes = $state(1);
  const points = $derived(Math.ceil(minutes) * pointsAMinute);

  function onsubmit(submit: SubmitEvent): void {
    submit.preventDefault();
    onevent({ kind: 'time', line: 0, player, score: -points, notes: [] });
  }
</script>

<form class="stack" {onsubmit} {@attach (form) => form.querySelector('select')?.focus()}>
  <h2 class="large">Overtime</h2>
  <label class="labelled">
    <span class="caption">Who went over time?</span>
    <select class="field" bind:value={player}>
      {#each players as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
    </select>
  </label>
  <label class="labelled">
    <span class="caption">Minutes over. Part of a minute counts as a whole one.</span>
    <input
      class="field"
      type="number"
      min="0.01"
      max="99"
      step="any"
      required
      bind:value={minutes}
    />
  </label>
  <div class="cluster">
    <Button variant="primary" type="submit">Take off {points} points</Button>
    <Button onclick={oncancel}>Cancel</Button>
  </div>
</form>
