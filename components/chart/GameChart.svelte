<!-- A slider to screen readers: each step reads out the totals. -->
<script lang="ts">
  import {
    chartData,
    describeLead,
    winChancesIn,
    type ChartMode,
  } from '../../lib/report/chart-data';
  import { describeWinChance } from '../../lib/report/grade-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { stepSummary } from '../session/steps';
  import Segmented from '../ui/Segmented.svelte';
  import ChartLegend from './ChartLegend.svelte';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    game: CheckedGame;
    step: number;
    onstep: (step: number) => void;
  }

  let { game, step, onstep }: Props = $props();

  const HEIGHT = 104;

  let chosen = $state<ChartMode>('chance');
  const hasChances = $derived(winChancesIn(game).some((chance) => chance !== undefined));
  const mode = $derived(chosen === 'chance' && !hasChances ? 'totals' : chosen);
  const options = $derived({
    ...(hasChances && { chance: 'Win chance' }),
    totals: 'Totals',
    lead: 'Lead',
  } as Record<ChartMode, string>);
  const chanceText = $derived(mode === 'chance' ? describeWinChance(game, step) : undefined);
  const data = $derived(chartData(game, mode));
  const lastStep = $derived(game.turns.length);
</script>

<section class="card stack" aria-label="Chart">
  <div>
    <Segmented label="Chart shows" {options} bind:value={() => mode, (value) => (chosen = value)} />
  </div>
  <!-- svelte-ignore a11y_role_supports_aria_props (every role takes aria-description) -->
  <div
    role="slider"
    tabindex="0"
    aria-label="Turn"
    aria-description={describeLead(game)}
    aria-valuemin={0}
    aria-valuemax={lastStep}
    aria-valuenow={step}
    aria-valuetext={[stepSummary(game, step), chanceText].filter(Boolean).join('. ')}
  >
    <ScoreChart {data} {lastStep} height={HEIGHT} {step} {onstep} />
  </div>
  {#if chanceText}<p class="caption">{chanceText}</p>{/if}
  <ChartLegend {data} players={game.transcript.players} />
</section>

<style>
  section {
    gap: 2px;
    padding: var(--space-2);
  }
  [role='slider'] {
    border-radius: var(--radius);
    cursor: pointer;
  }
</style>
