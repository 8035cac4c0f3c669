<!-- Details that are drawn only once they are unfolded, which keeps stepping through a game quick. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string | Snippet;
    isOpen: boolean;
    children: Snippet;
  }

  let { title, isOpen = $bindable(), children }: Props = $props();
</script>

<details bind:open={isOpen}>
  <summary>
    {#if typeof title === 'string'}{title}{:else}{@render title()}{/if}
  </summary>
  {#if isOpen}{@render children()}{/if}
</details>

<style>
  summary {
    color: var(--muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
  [open] {
    padding-bottom: var(--space-2);
  }
  [open] > summary {
    color: inherit;
  }
</style>
