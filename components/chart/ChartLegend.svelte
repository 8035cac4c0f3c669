<script lang="ts">
  import type { Player } from '../../lib/record/transcript';
  import type { ChartData } from '../../lib/report/chart-data';
  import { shortNames } from '../../lib/report/phrases';
  import PlayerName from '../ui/PlayerName.svelte';
  import MarkSymbol from './MarkSymbol.svelte';

  interface Props {
    data: ChartData;
    players: Player[];
    /** Replaces the usual names of some marks. */
    labels?: Partial<typeof MARK_LABELS>;
  }

  let { data, players, labels }: Props = $props();

  const MARK_LABELS = {
    error: 'Error',
    'missed-bingo': 'Missed bingo',
    'passed-up': 'Bingo passed up',
    mistake: 'Mistake',
    blunder: 'Blunder',
  };
</script>

<ul class="cluster caption" aria-label="Legend">
  {#each shortNames(players.map(({ name }) => name)) as name, player (player)}
    <li>
      <PlayerName
        {player}
        name={data.series.length === 1
          ? `${name} ${data.mode === 'chance' ? 'favoured' : 'ahead'}`
          : name}
      />
    </li>
  {/each}
  {#if data.series.some(({ recorded }) => recorded)}
    <li><span class="dashes"></span>As recorded</li>
  {/if}
  {#each new Set(data.marks.map(({ kind }) => kind)) as kind (kind)}
    <li>
      <svg width="14" height="14" aria-hidden="true">
        <MarkSymbol {kind} x={7} y={kind === 'error' ? 8 : 7} />
      </svg>{labels?.[kind] ?? MARK_LABELS[kind]}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0 10px;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
  }
  .dashes {
    width: 16px;
    border-top: 2px dashed;
  }
</style>
