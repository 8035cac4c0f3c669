<script lang="ts">
  let { rows }: { rows: { label: string; working: string; points: number }[] } = $props();
</script>

<table aria-label="Arithmetic">
  <tbody>
    {#each rows as { label, working, points }, index (index)}
      <tr>
        <th scope="row">{label}</th><td class="caption">{working}</td><td class="number">
          {points}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 3px 0;
    border-top: 1px solid color-mix(in srgb, currentColor 14%, transparent);
    vertical-align: baseline;
  }
  th {
    font-weight: 500;
    text-align: start;
    overflow-wrap: normal;
  }
  .caption {
    padding-inline: var(--space-2);
  }
</style>
