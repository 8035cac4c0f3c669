<!-- A chart for each rate, over runs of a player's games. -->
<script lang="ts" generics="Rate extends string">
  import type { Measure } from '../../lib/report/stats-text';
  import type { Period } from '../../lib/tournament/player-stats';
  import TrendChart from '../chart/TrendChart.svelte';

  interface Props {
    history: Period<Partial<Record<NoInfer<Rate>, number>>>[];
    rates: Record<Rate, Measure>;
  }

  let { history, rates }: Props = $props();

  const pointsOf = (rate: Rate): { label: string; value?: number }[] =>
    history.map(({ firstGame, lastGame, date, stats }) => ({
      label:
        date ?? (firstGame === lastGame ? `Game ${lastGame}` : `Games ${firstGame}–${lastGame}`),
      value: stats[rate],
    }));
</script>

<div>
  {#each Object.keys(rates) as Rate[] as rate (rate)}
    <TrendChart title={rates[rate].label} format={rates[rate].format} points={pointsOf(rate)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: var(--space-3);
  }
</style>
