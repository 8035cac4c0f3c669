<script lang="ts">
  import { listChoices } from '../../lib/storage/word-lists';

  let { name = $bindable() }: { name: string } = $props();
</script>

{#await listChoices() then choices}
  <label class="cluster">
    <span class="caption">Word list</span>
    <select class="field" bind:value={name}>
      {#each choices as choice (choice.name)}<option value={choice.name}>
          {choice.label}
        </option>{/each}
    </select>
  </label>
{/await}
