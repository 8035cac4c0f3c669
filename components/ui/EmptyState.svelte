<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  let { icon, title, children }: { icon?: IconName; title?: string; children: Snippet } = $props();
</script>

<div>
  {#if icon}<span><Icon name={icon} size={28} /></span>{/if}
  {#if title}<h2 class="title">{title}</h2>{/if}
  {@render children()}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: clamp(24px, 6vw, 80px) 0;
    text-align: center;

    & > :global(p) {
      max-width: 28rem;
      text-wrap: balance;
      color: var(--muted);
    }
    & :global(.cluster) {
      justify-content: center;
    }
  }
  span {
    display: flex;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
