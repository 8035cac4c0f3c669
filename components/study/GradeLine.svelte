<!-- A move's grade, what it cost and why. -->
<script lang="ts">
  import { describeReason, lossText, UNGRADED_TEXTS } from '../../lib/report/grade-text';
  import type { TurnGrade } from '../../lib/review/grading/graded-moves';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import GradeBadge from './GradeBadge.svelte';

  let { turn, rules, caveat }: { turn: TurnGrade; rules: RuleSet; caveat?: string } = $props();
</script>

<section class="stack" aria-label="Grade">
  {#if turn.status === 'graded'}
    <p class="cluster"><GradeBadge grade={turn.grade} /> {lossText(turn)}</p>
    {#if turn.reasons.length > 0}
      <p>{turn.reasons.map((reason) => describeReason(reason, rules)).join(' ')}</p>
    {/if}
    {#if caveat}<p class="caption">{caveat}</p>{/if}
  {:else}
    <p class="caption">Not graded. {UNGRADED_TEXTS[turn.why]}</p>
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
  }
  .cluster {
    row-gap: 2px;
    font-weight: 500;
  }
</style>
