<script lang="ts">
  import type { Workspace } from '../app/workspace.svelte';
  import ToolTabs from './ToolTabs.svelte';

  let { workspace }: { workspace: Workspace } = $props();
</script>

<div class="stack">
  <header>
    <h2>Word tools</h2>
    <p class="caption">Score a word, settle a challenge, or see what a rack spells.</p>
  </header>
  <ToolTabs analysis={workspace.analysis} />
</div>

<style>
  div {
    justify-self: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 640px;
  }
  h2 {
    font-size: var(--text-title);
  }
</style>
