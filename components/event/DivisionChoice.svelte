<script lang="ts">
  interface Props {
    divisions: { name: string }[];
    /** An index, or absent for all of them. */
    value?: number;
    offersAll?: boolean;
  }

  let { divisions, value = $bindable(), offersAll }: Props = $props();
</script>

{#if divisions.length > 1}
  <label class="cluster">
    <span class="caption">Division</span>
    <select class="field" bind:value>
      {#if offersAll}<option value={undefined}>All</option>{/if}
      {#each divisions as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
{/if}
