<!-- The drawing alone. GameChart adds the controls and the text equivalent. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { area, line } from 'd3-shape';
  import type { ChartData } from '../../lib/report/chart-data';
  import MarkSymbol from './MarkSymbol.svelte';

  interface Props {
    data: ChartData;
    lastStep: number;
    height: number;
    step?: number;
    onstep?: (step: number) => void;
  }

  let { data, lastStep, height, step, onstep }: Props = $props();

  const MARGIN = { top: 10, right: 10, bottom: 20, left: 34 };
  const LEAST_TOP = 10;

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
  const lineOf = $derived(line<number>((_, index) => x(index), y));
  const areaOf = $derived(area<number>((_, index) => x(index), y(0), y));
  const isTwoSided = $derived(data.series.length === 1);

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onstep?.(Math.round(x.invert(offset)));
  }
</script>

<div bind:clientWidth={width} style:height="{height}px">
  <svg {height} aria-hidden="true" onpointerdown={pick} onpointermove={pick}>
    {#if width > 0}
      {#each y.ticks(height / 32) as tick (tick)}
        <line
          class={{ zero: tick === 0 }}
          x1={MARGIN.left}
          x2={width - MARGIN.right}
          y1={y(tick)}
          y2={y(tick)}
        />
        <text x={MARGIN.left - 6} y={y(tick)} dy="0.33em" text-anchor="end">
          {isTwoSided ? Math.abs(tick) : tick}
        </text>
      {/each}
      {#each x.ticks(width / 70).filter(Number.isInteger) as tick (tick)}
        <text x={x(tick)} y={height - 4} text-anchor="middle">{tick}</text>
      {/each}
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
        <line
          class="cursor"
          x1={x(step)}
          x2={x(step)}
          y1={MARGIN.top}
          y2={height - MARGIN.bottom}
        />
      {/if}
      {#each data.series as { player, corrected, recorded } (player)}
        <g color={isTwoSided ? 'var(--text)' : `var(--player-${player})`}>
          {#if recorded}<path class="series recorded" d={lineOf(recorded)} />{/if}
          <path class="series" d={lineOf(corrected)} />
          {#if step !== undefined}<circle cx={x(step)} cy={y(corrected[step])} r="3.5" />{/if}
        </g>
      {/each}
      {#each data.marks as mark (mark)}
        <MarkSymbol kind={mark.kind} x={x(mark.step)} y={y(mark.value)} />
      {/each}
    {/if}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
    user-select: none;
  }
  line {
    stroke: var(--line);
  }
  .zero {
    stroke: var(--line-strong);
  }
  .cursor {
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  circle {
    fill: currentColor;
  }
  .series {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .recorded {
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
</style>
