<!-- A line chart's grid and labels. Inside it, `.series` paths and circles take the current colour. -->
<script lang="ts">
  import type { ScaleLinear } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';

  interface Axis {
    scale: ScaleLinear<number, number>;
    ticks: number[];
    format?: (tick: number) => string | number;
  }

  interface Props extends Pick<SVGAttributes<SVGSVGElement>, 'onpointerdown' | 'onpointermove'> {
    /** Measured here, for the caller's scale. */
    width: number;
    height: number;
    /** With `inset`, the first and last labels stay within the plot. */
    x: Axis & { inset?: boolean };
    /** The `baseline` is drawn stronger. */
    y: Axis & { baseline?: number };
    children: Snippet;
  }

  let { width = $bindable(), height, x, y, children, ...handlers }: Props = $props();

  const [left, right] = $derived(x.scale.range());
  const anchorAt = (index: number): string => (!x.inset ? 'middle' : index ? 'end' : 'start');
</script>

<div bind:clientWidth={width} style:height="{height}px">
  <svg {height} aria-hidden="true" {...handlers}>
    {#if width > 0}
      {#each y.ticks as tick (tick)}
        {const level = $derived(y.scale(tick))}
        <line
          class={{ baseline: tick === y.baseline }}
          x1={left}
          x2={right}
          y1={level}
          y2={level}
        />
        <text x={left - 6} y={level} dy="0.33em" text-anchor="end">{y.format?.(tick) ?? tick}</text>
      {/each}
      {#each x.ticks as tick, index (index)}
        <text x={x.scale(tick)} y={height - 4} text-anchor={anchorAt(index)}>
          {x.format?.(tick) ?? tick}
        </text>
      {/each}
      {@render children()}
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
  .baseline {
    stroke: var(--line-strong);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  svg :global(circle) {
    fill: currentColor;
  }
  svg :global(.series) {
    fill: none;
    stroke: currentColor;
    stroke-width: var(--series-width, 2);
    stroke-linejoin: round;
  }
</style>
