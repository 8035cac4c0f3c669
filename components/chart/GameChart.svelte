<!-- A slider to screen readers: each step reads out the totals. -->
<script lang="ts">
  import { chartData, type ChartMode } from '../../lib/report/chart-data';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { stepSummary } from '../review/steps';
  import Segmented from '../ui/Segmented.svelte';
  import ChartLegend from './ChartLegend.svelte';
  import ScoreChart from './ScoreChart.svelte';

  interface Props {
    game: CheckedGame;
    step: number;
    height: number;
    onstep: (step: number) => void;
  }

  let { game, step, height, onstep }: Props = $props();

  let mode: ChartMode = $state('totals');
  const data = $derived(chartData(game, mode));
  const lastStep = $derived(game.turns.length);
</script>

<section class="card stack" aria-label="Chart">
  <div class="cluster spread">
    <h2>Score by turn</h2>
    <Segmented label="Chart shows" options={{ totals: 'Totals', lead: 'Lead' }} bind:value={mode} />
  </div>
  <div
    role="slider"
    tabindex="0"
    aria-label="Turn"
    aria-valuemin={0}
    aria-valuemax={lastStep}
    aria-valuenow={step}
    aria-valuetext={stepSummary(game, step)}
  >
    <ScoreChart {data} {lastStep} {height} {step} {onstep} />
  </div>
  <ChartLegend {data} players={game.transcript.players} />
</section>

<style>
  [role='slider'] {
    border-radius: var(--radius);
    cursor: pointer;
  }
</style>
