<!-- Starts a simulation of one turn or the whole game, shows how it goes, and cancels it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { turnGradeAt } from '../../lib/review/grading/move-quality';
  import { turnsToSimulate } from '../../lib/review/grading/simulate-turn';
  import { getEvaluations } from '../session/evaluations.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    game: CheckedGame;
    scope: 'game' | number;
    /** What stands beside the button. */
    children: Snippet;
  }

  let { game, scope, children }: Props = $props();

  const evaluations = getEvaluations();
  const { simulation } = $derived(evaluations);

  const open = $derived(
    turnsToSimulate(game).filter((index) => {
      const turn = turnGradeAt(game, index);
      return (scope === 'game' || scope === index) && turn?.status === 'graded' && !turn.samples;
    }),
  );
  const isBusy = $derived(simulation?.index !== undefined);
  const isOwn = $derived(simulation?.scope === scope);
  const isRunning = $derived(isBusy && isOwn);
  const subject = $derived(scope === 'game' ? 'the whole game' : 'this turn');

  function onclick(): void {
    if (isRunning) evaluations.stopSimulating();
    else if (!isBusy) void evaluations.simulate(scope, open);
  }
</script>

<div class="look beside spread">
  {@render children()}
  {#if isRunning}
    <progress aria-label="Simulating {subject}" value={simulation?.done ?? 0}></progress>
  {/if}
  <!-- One button throughout, so that it keeps the focus. -->
  {#if open.length > 0 || isOwn}
    <Button
      small
      label={isRunning
        ? 'Cancel the deeper look'
        : open.length > 0
          ? `Look deeper at ${subject}`
          : undefined}
      aria-disabled={!isRunning && (isBusy || open.length === 0)}
      {onclick}
    >
      {isRunning ? 'Cancel' : open.length > 0 ? 'Look deeper' : 'Simulated'}
    </Button>
  {/if}
</div>
{#if simulation?.problem && isOwn}
  <p class="caption" role="alert">The deeper look failed. {simulation.problem}</p>
{/if}

<style>
  .look {
    min-height: 26px;
  }
  progress {
    flex: 1;
    min-width: 0;
  }
</style>
