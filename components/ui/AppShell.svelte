<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** What is open, such as a file's name. */
    subject?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { subject, actions, children }: Props = $props();
</script>

<header>
  <h1><img src="/icon.svg" alt="" width="26" height="26" />Rackback</h1>
  <p class="truncate" title={subject}>{subject}</p>
  <div class="actions">{@render actions?.()}</div>
</header>
<main class="stack">{@render children()}</main>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: var(--header-height);
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  h1 {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-large);
    letter-spacing: -0.01em;
  }
  p {
    flex: 1;
    color: var(--muted);
  }
  .actions {
    display: flex;
    gap: 2px;
  }
  main {
    gap: var(--space-3);
    max-width: 1800px;
    margin: 0 auto;
    padding: var(--space-3);
  }
</style>
