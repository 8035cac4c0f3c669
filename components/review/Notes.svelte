<script lang="ts">
  let { notes }: { notes: string[] } = $props();
</script>

{#each notes as note, index (index)}<blockquote>{note}</blockquote>{/each}

<style>
  blockquote {
    margin: 0;
    padding-left: var(--space-3);
    border-left: 3px solid var(--line);
    white-space: pre-line;
  }
</style>
