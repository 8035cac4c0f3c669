<!-- Whether an endgame turn is proved, and a way to search on if not. -->
<script lang="ts">
  import { UNGRADED_TEXTS } from '../../lib/report/grade-text';
  import type { TurnGrade } from '../../lib/review/grading/graded-moves';
  import { getEvaluations } from '../session/evaluations.svelte';
  import Badge from '../ui/Badge.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';

  let { index, turn }: { index: number; turn: TurnGrade } = $props();

  const evaluations = getEvaluations();

  const isPending = $derived(turn.status === 'ungraded' && turn.why === 'endgame-pending');
  const isProved = $derived(turn.status === 'graded' && !turn.atLeast);
  const isSolving = $derived(evaluations.solving.includes(index));
  const isLonger = $derived(isSolving && !isPending);
  const mustWait = $derived(!isLonger && evaluations.solving.length > 0);
</script>

<div class="cluster spread">
  <div class="cluster">
    <h3>Endgame</h3>
    {#if isSolving}
      <Busy label="Solving…" />
    {:else if !isPending}
      <Badge tone={isProved ? 'good' : 'unsure'}>{isProved ? 'Proved' : 'Not proved'}</Badge>
    {/if}
  </div>
  {#if !isProved && !isPending}
    <Button
      small
      aria-disabled={mustWait}
      onclick={() => (isLonger ? evaluations.stop() : mustWait || evaluations.searchLonger(index))}
    >
      {isLonger ? 'Cancel' : `Search for ${evaluations.longerSeconds(index)} s`}
    </Button>
  {/if}
</div>
{#if turn.status === 'ungraded' && !isSolving}
  <p class="caption">Not graded. {UNGRADED_TEXTS[turn.why]}</p>
{/if}
