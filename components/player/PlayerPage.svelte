<script lang="ts">
  import { countOf } from '../../lib/report/phrases';
  import { describeStats, RATES, type Rate } from '../../lib/report/stats-text';
  import type { Aliases } from '../../lib/tournament/aliases';
  import type { GameSummary } from '../../lib/tournament/game-summary';
  import { playerHistory } from '../../lib/tournament/player-history';
  import { PlayerTable } from '../../lib/tournament/player-stats';
  import TrendChart from '../chart/TrendChart.svelte';
  import AliasEditor from './AliasEditor.svelte';
  import PlayerList from './PlayerList.svelte';

  interface Props {
    /** At least one. */
    games: GameSummary[];
    aliases: Aliases;
    onaliases: (aliases: Aliases) => void;
  }

  let { games, aliases, onaliases }: Props = $props();
  let chosen = $state('');

  const table = $derived.by(() => {
    const players = new PlayerTable(aliases);
    for (const game of games) players.add(game);
    return players;
  });
  const players = $derived(table.all());
  const player = $derived(table.find(chosen) ?? players[0]);
  const history = $derived(playerHistory(games, player.name, aliases));

  const pointsOf = (rate: Rate): { label: string; value?: number }[] =>
    history.map(({ firstGame, lastGame, date, stats }) => ({
      label:
        date ?? (firstGame === lastGame ? `Game ${lastGame}` : `Games ${firstGame}–${lastGame}`),
      value: stats[rate],
    }));
</script>

<div class="page">
  <PlayerList {players} chosen={player.name} onchoose={(name) => (chosen = name)} />
  <div class="stack">
    <section class="card stack" aria-label="Figures">
      <h2>{player.name} <span class="caption">{countOf(player.games, 'game')}</span></h2>
      <dl>
        {#each describeStats(player) as { label, value, basis } (label)}
          <div>
            <dt class="caption">{label}</dt>
            <dd class="value">{value}</dd>
            <dd class="caption">{basis}</dd>
          </div>
        {/each}
      </dl>
      <AliasEditor name={player.name} {players} {aliases} {onaliases} />
    </section>
    {#if history.length > 1}
      <div class="charts">
        {#each Object.keys(RATES) as Rate[] as rate (rate)}
          <TrendChart
            title={RATES[rate].label}
            format={RATES[rate].format}
            points={pointsOf(rate)}
          />
        {/each}
      </div>
      <p class="caption">In order of date. Games with no date come first.</p>
    {/if}
  </div>
</div>

<style>
  .page,
  .charts,
  dl {
    display: grid;
    gap: var(--space-3);
  }
  .page {
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
  }
  .stack {
    gap: var(--space-3);
  }
  .charts {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  }
  h2,
  .value {
    font-size: var(--text-title);
    font-weight: 600;
  }
  h2 span {
    font-weight: 400;
  }
  dl {
    grid-template-columns: repeat(auto-fill, minmax(125px, 1fr));
    margin: 0;
  }
  dd {
    margin: 0;
  }
  @media (width >= 760px) {
    .page {
      grid-template-columns: 260px minmax(0, 1fr);
    }
  }
</style>
