<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { Tone } from './icons';

  let { tone, children }: { tone: Tone; children: Snippet } = $props();
</script>

<span data-tone={tone}><Icon name={tone} size={13} />{@render children()}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-2);
    border-radius: 99px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--text-small);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
