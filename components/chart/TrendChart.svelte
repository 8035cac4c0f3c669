<!-- One figure over time. A point with no value leaves a gap. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';
  import ChartFrame from './ChartFrame.svelte';

  interface Point {
    label: string;
    value?: number;
  }

  interface Props {
    title: string;
    points: Point[];
    format: (value: number) => string;
  }

  let { title, points, format }: Props = $props();

  const HEIGHT = 150;
  const MARGIN = { top: 10, right: 8, bottom: 22, left: 48 };

  let width = $state(0);

  const values = $derived(points.flatMap(({ value }) => value ?? []));
  const x = $derived(scaleLinear([0, points.length - 1], [MARGIN.left, width - MARGIN.right]));
  const y = $derived(
    scaleLinear(
      [Math.min(...values), Math.max(...values)],
      [HEIGHT - MARGIN.bottom, MARGIN.top],
    ).nice(3),
  );
  const path = $derived(
    line<Point>(
      (_, index) => x(index),
      ({ value = 0 }) => y(value),
    ).defined(({ value }) => value !== undefined)(points),
  );
  const textOf = ({ label, value }: Point): string =>
    `${label}: ${value === undefined ? 'cannot tell' : format(value)}`;
</script>

<section class="card stack" aria-label="{title} over time">
  <h3>{title}</h3>
  {#if values.length === 0}
    <p class="caption">Cannot tell from these games.</p>
  {:else}
    <ChartFrame
      bind:width
      height={HEIGHT}
      x={{
        scale: x,
        ticks: [...new Set([0, points.length - 1])],
        format: (index) => points[index].label,
        inset: true,
      }}
      y={{ scale: y, ticks: y.ticks(3), format }}
    >
      <g color="var(--accent)">
        <path class="series" d={path} />
        {#each points as point, index (index)}
          {#if point.value !== undefined}
            <circle cx={x(index)} cy={y(point.value)} r="3">
              <title>{textOf(point)}</title>
            </circle>
          {/if}
        {/each}
      </g>
    </ChartFrame>
    <p class="visually-hidden">{points.map(textOf).join('; ')}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
  }
</style>
