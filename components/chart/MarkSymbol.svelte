<script lang="ts">
  import { symbol, symbolSquare, symbolTriangle } from 'd3-shape';
  import type { ChartMark } from '../../lib/report/chart-data';

  let { kind, x, y }: { kind: ChartMark['kind']; x: number; y: number } = $props();

  const isError = $derived(kind === 'error');
</script>

<path
  data-tone={isError ? 'bad' : 'bingo'}
  d={symbol(isError ? symbolTriangle : symbolSquare, 70)()}
  transform="translate({x} {y}) rotate({isError ? 0 : 45})"
/>

<style>
  path {
    fill: var(--tone);
    stroke: var(--surface);
    stroke-width: 3;
    paint-order: stroke;
  }
</style>
