<script lang="ts">
  import { chartData, describeLead } from '../../lib/report/chart-data';
  import { describeFinding } from '../../lib/report/finding-text';
  import { UNJUDGED_BINGO } from '../../lib/report/phrases';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import ChartLegend from '../chart/ChartLegend.svelte';
  import ScoreChart from '../chart/ScoreChart.svelte';
  import Diagnostics from '../review/Diagnostics.svelte';
  import { gravestFirst, toneOf } from '../review/finding-tone';
  import VerdictCard from '../review/VerdictCard.svelte';
  import Icon from '../ui/Icon.svelte';
  import UnplayedBingos from './UnplayedBingos.svelte';

  let { game }: { game: CheckedGame } = $props();

  const MOST_LISTED = 2;

  const data = $derived(chartData(game, 'lead'));
  const findings = $derived(gravestFirst(game).filter(({ kind }) => kind !== 'missed-bingo'));
  const lastStep = $derived(game.turns.length);
</script>

<VerdictCard {game} compact />
<div class="chart card stack">
  <div role="img" aria-label="Chart of the lead by turn. {describeLead(game)}">
    <ScoreChart {data} {lastStep} height={76} />
  </div>
  <ChartLegend
    {data}
    players={game.transcript.players}
    labels={{ 'missed-bingo': UNJUDGED_BINGO }}
  />
</div>
{#if findings.length > 0}
  <ul class="stack" aria-label="Main findings">
    {#each findings.slice(0, MOST_LISTED) as finding, index (index)}
      {const { label, message } = $derived(describeFinding(finding, game))}
      <li data-tone={toneOf(finding, game)}>
        <Icon name={toneOf(finding, game)} />
        <p><strong>{label}, turn {finding.turn + 1}.</strong> {message}</p>
      </li>
    {/each}
  </ul>
  {#if findings.length > MOST_LISTED}<p class="caption">
      And {findings.length - MOST_LISTED} more in the review.
    </p>{/if}
{/if}
<UnplayedBingos {game} />
<Diagnostics diagnostics={game.transcript.diagnostics} />

<style>
  .chart {
    gap: 2px;
    padding-block: 6px;
  }
  ul {
    gap: var(--space-1);
  }
  li {
    display: flex;
    gap: var(--space-2);
    color: var(--tone);
    font-size: var(--text-small);
  }
  li p {
    color: var(--text);
  }
</style>
