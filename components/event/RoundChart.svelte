<!-- One figure through the rounds: the field in grey, and the chosen players in colour. -->
<script lang="ts" module>
  /** One for each player's colour, so that colour is not the only difference between two lines. */
  export const DASHES = ['none', '8 4', '2 4', '10 4 2 4'];
</script>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';
  import type { PlayerRounds } from '../../lib/workers/events/views';
  import ChartFrame from '../chart/ChartFrame.svelte';

  interface Props {
    title: string;
    figure: 'ranks' | 'spreads';
    format: (value: number) => string;
    players: PlayerRounds[];
    chosen: (PlayerRounds & { slot: number })[];
    rounds: number;
  }

  let { title, figure, format, players, chosen, rounds }: Props = $props();

  const HEIGHT = 340;
  const MARGIN = { top: 10, right: 12, bottom: 26, left: 48 };
  const CROWD = 40;

  let width = $state(0);

  const x = $derived(scaleLinear([1, rounds], [MARGIN.left, width - MARGIN.right]));
  const y = $derived.by(() => {
    const range = [MARGIN.top, HEIGHT - MARGIN.bottom];
    if (figure === 'ranks') return scaleLinear([1, players.length], range);
    const most = Math.max(0, ...players.map(({ spreads }) => Math.max(...spreads)));
    const least = Math.min(0, ...players.map(({ spreads }) => Math.min(...spreads)));
    return scaleLinear([most, least], range).nice(6);
  });
  const levels = $derived([
    ...new Set([...(figure === 'ranks' ? [1] : []), ...y.ticks(6).filter(Number.isInteger)]),
  ]);
  const draw = $derived(
    line<number>(
      (_, index) => x(index + 1),
      (value) => y(value),
    ).digits(1),
  );
</script>

<div class="stack">
  <h3>{title}</h3>
  <ChartFrame
    bind:width
    height={HEIGHT}
    x={{ scale: x, ticks: x.ticks(Math.ceil(width / 60)).filter(Number.isInteger) }}
    y={{ scale: y, ticks: levels, format: (level) => (level === 0 ? 0 : format(level)) }}
  >
    <path
      class="series others"
      stroke-opacity={players.length > CROWD ? 0.3 : 0.7}
      d={players.map((player) => draw(player[figure])).join('')}
    />
    {#each chosen as player (player.slot)}
      <g style:color="var(--player-{player.slot})">
        <path class="series" d={draw(player[figure])} stroke-dasharray={DASHES[player.slot]} />
        {#each player[figure] as value, index (index)}
          <circle cx={x(index + 1)} cy={y(value)} r="3">
            <title>{player.name}, round {index + 1}: {format(value)}</title>
          </circle>
        {/each}
      </g>
    {/each}
  </ChartFrame>
  <details>
    <summary class="caption">{title}, as a table</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
    <div class="scrolled" role="group" aria-label="{title}, as a table" tabindex="0">
      <table class="table" aria-label={title}>
        <thead>
          <tr>
            <th>Round</th>
            {#each chosen as { name, slot } (slot)}<th class="number name">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each { length: rounds }, index}
            <tr>
              <th scope="row">{index + 1}</th>
              {#each chosen as player (player.slot)}
                <td class="number">{format(player[figure][index])}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </details>
</div>

<style>
  g {
    --series-width: 2.5;
  }
  .others {
    --series-width: 1;
    color: var(--line-strong);
  }
  .name {
    white-space: normal;
  }
  .scrolled {
    overflow-x: auto;
    overflow-wrap: normal;
  }
</style>
