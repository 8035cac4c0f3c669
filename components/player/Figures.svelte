<script lang="ts">
  import type { Figure } from '../../lib/report/stats-text';

  let { figures }: { figures: Figure[] } = $props();
</script>

<dl>
  {#each figures as { label, value, basis } (label)}
    <div>
      <dt class="caption">{label}</dt>
      <dd class="value">{value}</dd>
      <dd class="caption">{basis}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: var(--space-3);
  }
  .value {
    font-size: var(--text-title);
    font-weight: 600;
  }
</style>
