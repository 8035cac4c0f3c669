<!-- A grade as its symbol and its name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { GRADE_LABELS } from '../../lib/report/grade-text';
  import type { Grade } from '../../lib/review/grading/graded-moves';
  import Icon from '../ui/Icon.svelte';
  import { GRADE_MARKS } from '../ui/icons';

  interface Props {
    grade: Grade;
    /** The symbol alone, which still has the name for screen readers and as a tooltip. */
    compact?: boolean;
    /** It holds only if the guess at the word list is right. */
    onGuess?: boolean;
    isProvisional?: boolean;
    /** In place of the name, such as a count. */
    children?: Snippet;
  }

  let { grade, compact, onGuess, isProvisional, children }: Props = $props();

  const label = $derived(
    GRADE_LABELS[grade] +
      (isProvisional ? ', provisional' : '') +
      (onGuess ? ', if the guess at the word list is right' : ''),
  );
</script>

<span
  class={['grade pill', { compact, guessed: onGuess, provisional: isProvisional }]}
  data-grade={grade}
  role={compact ? 'img' : undefined}
  aria-label={compact ? label : undefined}
  title={compact ? label : undefined}
>
  {#if grade === 'best' || grade === 'good'}
    <Icon name={grade} size={13} />
  {:else}
    <span class="symbol" data-mark={GRADE_MARKS[grade]} aria-hidden="true"></span>
  {/if}
  {#if children}{@render children()}{:else if !compact}{label}{/if}
</span>

<style>
  .grade {
    flex: none;
    gap: 5px;
    min-height: 22px;
    padding: 0 var(--space-2) 0 var(--space-1);
  }
  .compact {
    justify-content: center;
    width: 18px;
    min-height: 0;
    padding: 0;
    background: none;
  }
  .symbol {
    width: 16px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
    font-size: 10px;
    font-weight: 700;
    line-height: 16px;
    text-align: center;
  }
  /* Quieter than the marks of findings, which stand beside it in lists. */
  .compact .symbol {
    width: 18px;
    flex: none;
    background: var(--tone-soft);
    color: inherit;
    font-size: 11px;
    line-height: 18px;
  }
  .provisional {
    outline: 1px dotted;
  }
  .guessed {
    outline: 1px dashed;
    color: var(--muted);
  }
  .guessed .symbol,
  .provisional.compact .symbol {
    background: none;
  }
  .symbol::before {
    content: attr(data-mark);
  }
</style>
