<script lang="ts">
  import type { Figure } from '../../lib/report/stats-text';

  let { figures }: { figures: Figure[] } = $props();
</script>

<dl class="tiled roomy" style:--column="110px">
  {#each figures as { label, value, basis } (label)}
    <div>
      <dt class="caption">{label}</dt>
      <dd class="value">{value}</dd>
      <dd class="caption">{basis}</dd>
    </div>
  {/each}
</dl>

<style>
  .value {
    font-size: var(--text-title);
    font-weight: 600;
  }
</style>
