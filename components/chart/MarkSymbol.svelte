<script lang="ts">
  import { symbol, symbolSquare, symbolTriangle } from 'd3-shape';
  import type { ChartMark } from '../../lib/report/chart-data';
  import { GRADE_MARKS } from '../ui/icons';

  let { kind, x, y }: { kind: ChartMark['kind']; x: number; y: number } = $props();

  const TONES = { error: 'bad', 'missed-bingo': 'bingo', 'passed-up': 'passed-up' };
</script>

{#if kind === 'mistake' || kind === 'blunder'}
  <g data-grade={kind} transform="translate({x} {y})">
    <circle r="6.5" />
    <text dy="0.35em" text-anchor="middle">{GRADE_MARKS[kind]}</text>
  </g>
{:else}
  {const isError = $derived(kind === 'error')}
  <path
    data-tone={TONES[kind]}
    d={symbol(isError ? symbolTriangle : symbolSquare, kind === 'passed-up' ? 40 : 70)()}
    transform="translate({x} {y}) rotate({isError ? 0 : 45})"
  />
{/if}

<style>
  path,
  g {
    color: var(--tone);
  }
  path,
  circle {
    fill: currentColor;
    stroke: var(--surface);
    stroke-width: 3;
    paint-order: stroke;
  }
  [data-tone='passed-up'] {
    fill: var(--surface);
    stroke: currentColor;
  }
  text {
    fill: var(--surface);
    font-size: 9px;
    font-weight: 700;
  }
</style>
