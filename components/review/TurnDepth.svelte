<!-- How far a turn's grade can be trusted, and a way to look longer. -->
<script lang="ts">
  import { isProved, isSolved } from '../../lib/report/grade-text';
  import type { TurnGrade } from '../../lib/review/grading/graded-moves';
  import { getEvaluations } from '../session/evaluations.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';

  let { index, turn, title }: { index: number; turn: TurnGrade; title: string } = $props();

  const evaluations = getEvaluations();
  const { working, asked, isPaused } = $derived(evaluations);

  const effort = $derived(evaluations.effortAt(index));
  const isAsked = $derived(asked?.index === index);
  const isFinal = $derived(!!effort && isProved(turn));
  let wasUsed = $state(false);

  function onclick(): void {
    wasUsed = true;
    evaluations.ask(isAsked ? undefined : index);
  }
</script>

<div class="depth beside">
  <h3>{title}</h3>
  {#if effort === 0}
    <Badge tone="info">Provisional</Badge>
  {:else if isSolved(turn)}
    <Badge tone={isProved(turn) ? 'good' : 'unsure'}>
      {isProved(turn) ? 'Proved' : 'Estimate'}
    </Badge>
  {/if}
  <span class="rest">
    {#if working?.index === index}
      <progress aria-label="Deepening this turn" value={working.done}></progress>
    {/if}
  </span>
  <!-- One button throughout, so that it keeps the focus. -->
  {#if wasUsed || isAsked || (effort === 0 ? isPaused : effort && !isFinal)}
    <Button small aria-disabled={isFinal} {onclick}>
      {isAsked ? 'Cancel' : effort ? 'Look longer' : 'Deepen'}
    </Button>
  {/if}
</div>

<style>
  .depth {
    flex-wrap: wrap;
    min-height: 26px;
  }
  .rest {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  progress {
    width: 0;
    flex: 1;
  }
</style>
