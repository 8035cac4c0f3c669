<!-- A move's grade, what it cost and why. -->
<script lang="ts">
  import { describeReason, lossText, UNGRADED_TEXTS } from '../../lib/report/grade-text';
  import type { TurnGrade } from '../../lib/review/grading/graded-moves';
  import type { RuleSet } from '../../lib/rules/rule-set';
  import GradeBadge from './GradeBadge.svelte';

  interface Props {
    turn: TurnGrade;
    rules: RuleSet;
    caveat?: string;
    /** False where a missed bingo is named beside it. */
    saysBingo?: boolean;
  }

  let { turn, rules, caveat, saysBingo = true }: Props = $props();
</script>

<section class="stack" aria-label="Grade">
  {#if turn.status === 'graded'}
    {const reasons = $derived(
      turn.reasons.filter(({ kind }) => saysBingo || kind !== 'bingo-missed'),
    )}
    <p class="cluster"><GradeBadge grade={turn.grade} /> {lossText(turn)}</p>
    {#if reasons.length > 0}
      <p>{reasons.map((reason) => describeReason(reason, rules)).join(' ')}</p>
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
