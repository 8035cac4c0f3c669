<script lang="ts">
  import Notice from '../ui/Notice.svelte';

  let { problem }: { problem?: string } = $props();
</script>

{#if problem}
  <Notice tone="bad" title="That could not be opened" role="alert"><p>{problem}</p></Notice>
{/if}
