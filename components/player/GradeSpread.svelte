<!-- The share of turns at each grade. -->
<script lang="ts">
  import { numberText } from '../../lib/report/phrases';
  import { shareText } from '../../lib/report/quality-text';
  import { GRADES } from '../../lib/review/grading/grade-scale';
  import type { QualitySums } from '../../lib/review/grading/graded-moves';
  import GradeBadge from '../review/GradeBadge.svelte';

  let { quality }: { quality: QualitySums } = $props();
</script>

<ul aria-label="Turns by grade">
  {#each GRADES as grade (grade)}
    {const count = $derived(quality.grades[grade])}
    <li data-grade={grade}>
      <span><GradeBadge {grade} /></span>
      <span class="track"><span style:width="{(100 * count) / quality.turnsGraded}%"></span></span>
      <strong class="number">{numberText(count)}</strong>
      <span class="number caption">{shareText(count / quality.turnsGraded)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: var(--space-2) var(--space-3);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    white-space: nowrap;
  }
  .track {
    display: flex;
    height: 10px;
    border-radius: 5px;
    background: var(--sunken);
  }
  .track span {
    border-radius: inherit;
    background: var(--tone);
    forced-color-adjust: none;
  }
</style>
