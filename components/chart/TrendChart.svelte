<!-- One figure over time. A point with no value leaves a gap. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';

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
    <div bind:clientWidth={width} style:height="{HEIGHT}px">
      <svg height={HEIGHT} aria-hidden="true">
        {#if width > 0}
          {#each y.ticks(3) as tick (tick)}
            <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(tick)} y2={y(tick)} />
            <text x={MARGIN.left - 6} y={y(tick)} dy="0.33em" text-anchor="end">
              {format(tick)}
            </text>
          {/each}
          <text x={MARGIN.left} y={HEIGHT - 4}>{points[0].label}</text>
          <text x={width - MARGIN.right} y={HEIGHT - 4} text-anchor="end">
            {points.at(-1)?.label}
          </text>
          <path d={path} />
          {#each points as point, index (index)}
            {#if point.value !== undefined}
              <circle cx={x(index)} cy={y(point.value)} r="3">
                <title>{textOf(point)}</title>
              </circle>
            {/if}
          {/each}
        {/if}
      </svg>
    </div>
    <p class="visually-hidden">{points.map(textOf).join('; ')}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
  }
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
</style>
