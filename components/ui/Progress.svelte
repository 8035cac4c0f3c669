<!-- How far a job has got, beside the button that ends it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    detail?: string;
    /** Absent while there is no telling. */
    done?: number;
    total?: number;
    children: Snippet;
  }

  let { title, detail, done, total, children }: Props = $props();
</script>

<div class="job cluster">
  <div class="labelled">
    <p><strong role="status">{title}</strong> <span class="caption">{detail}</span></p>
    {#if done === undefined}
      <progress aria-label={title}></progress>
    {:else}
      <progress aria-label={title} value={done} max={total}></progress>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .job {
    gap: var(--space-2) var(--space-4);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .labelled {
    flex: 1 1 10rem;
  }
  strong {
    margin-right: var(--space-1);
  }
  progress {
    width: 100%;
  }
</style>
