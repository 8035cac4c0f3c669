<script lang="ts">
  import Notice from '../ui/Notice.svelte';
  import type { TaskOutcome } from './task.svelte';

  let { outcome }: { outcome?: TaskOutcome } = $props();
</script>

{#if outcome}
  <Notice tone={outcome.tone} title={outcome.title} role="alert">
    {#each outcome.lines as line, index (index)}<p>{line}</p>{/each}
  </Notice>
{/if}
