<!-- The drawing alone. GameChart adds the controls and the text equivalent. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area, line } from 'd3-shape';
  import { EVEN_CHANCE, type ChartData } from '../../lib/report/chart-data';
  import { playerShape } from '../ui/icons';
  import ChartFrame from './ChartFrame.svelte';
  import MarkSymbol from './MarkSymbol.svelte';

  interface Props {
    data: ChartData;
    lastStep: number;
    height: number;
    step?: number;
    onstep?: (step: number) => void;
  }

  let { data, lastStep, height, step, onstep }: Props = $props();

  const MARGIN = { top: 10, right: 10, bottom: 20, left: 38 };
  const LEAST_TOP = 10;
  const MARKER_RADIUS = 3;

  let width = $state(0);

  const x = $derived(
    scaleLinear([0, Math.max(1, lastStep)], [MARGIN.left, width - MARGIN.right]).clamp(true),
  );
  const y = $derived(
    scaleLinear(
      [data.extent[0], Math.max(LEAST_TOP, data.extent[1])],
      [height - MARGIN.bottom, MARGIN.top],
    ).nice(),
  );
  const lineOf = $derived(line<number>((_, index) => x(index), y).defined(Number.isFinite));
  const areaOf = $derived(area<number>((_, index) => x(index), y(0), y).defined(Number.isFinite));
  const isTwoSided = $derived(data.series.length === 1);
  /** A marker at the end tells several lines apart, wherever the cursor is. */
  const markedSteps = $derived(
    [...new Set([step, isTwoSided ? undefined : lastStep])].filter((at) => at !== undefined),
  );
  const levels = $derived(
    data.mode === 'chance'
      ? {
          ticks: [-EVEN_CHANCE, 0, EVEN_CHANCE],
          format: (tick: number) => `${EVEN_CHANCE + Math.abs(tick)}%`,
        }
      : { ticks: y.ticks(height / 32), format: isTwoSided ? Math.abs : undefined },
  );

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onstep?.(Math.round(x.invert(offset)));
  }
</script>

<ChartFrame
  bind:width
  {height}
  x={{ scale: x, ticks: x.ticks(width / 70).filter(Number.isInteger) }}
  y={{ scale: y, ...levels, baseline: 0 }}
  onpointerdown={pick}
  onpointermove={pick}
>
  {#if isTwoSided}
    {#each [`0 0 ${height - y(0)}px`, `${y(0)}px 0 0`] as inset, player (player)}
      <path
        d={areaOf(data.series[0].corrected)}
        fill="var(--player-{player})"
        opacity="0.3"
        style:clip-path="inset({inset}) view-box"
      />
    {/each}
  {/if}
  {#if step !== undefined}
    <line class="cursor" x1={x(step)} x2={x(step)} y1={MARGIN.top} y2={height - MARGIN.bottom} />
  {/if}
  {#each data.series as { player, corrected, recorded } (player)}
    <g color={isTwoSided ? 'var(--text)' : `var(--player-${player})`}>
      {#if recorded}<path class="series recorded" d={lineOf(recorded)} />{/if}
      <path class="series" d={lineOf(corrected)} />
      {#each markedSteps.filter((at) => Number.isFinite(corrected[at])) as at (at)}
        {const { isSquare, isHollow } = $derived(playerShape(player))}
        <rect
          class={['marker', { isHollow }]}
          x={x(at) - MARKER_RADIUS}
          y={y(corrected[at]) - MARKER_RADIUS}
          width={2 * MARKER_RADIUS}
          height={2 * MARKER_RADIUS}
          rx={isSquare ? 0 : MARKER_RADIUS}
        />
      {/each}
    </g>
  {/each}
  {#each data.marks as mark (mark)}
    <MarkSymbol kind={mark.kind} x={x(mark.step)} y={y(mark.value)} />
  {/each}
</ChartFrame>

<style>
  .cursor {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  .marker {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .isHollow {
    fill: var(--surface);
  }
  .recorded {
    --series-width: 1.5;
    stroke-dasharray: 4 3;
  }
</style>
