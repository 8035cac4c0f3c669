<!-- A view's column, under its title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Absent where the subject or an empty state names the view. */
    title?: string;
    note?: string;
    /** For forms, which read badly when wide. */
    slim?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, note, slim, actions, children }: Props = $props();
</script>

<div class={['page', { slim }]}>
  {#if title}
    <header class="cluster spread">
      <div>
        <h2 class="title">{title}</h2>
        {#if note}<p class="caption" aria-live="polite">{note}</p>{/if}
      </div>
      {#if actions}<div class="cluster">{@render actions()}</div>{/if}
    </header>
  {/if}
  {@render children()}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    justify-self: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 1200px;
  }
  .slim {
    max-width: 760px;
  }
</style>
