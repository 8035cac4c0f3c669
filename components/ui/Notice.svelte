<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { Tone } from './icons';

  interface Props {
    tone: Tone;
    title: string;
    role?: 'alert';
    children: Snippet;
  }

  let { tone, title, role, children }: Props = $props();
</script>

<div class="notice stack" data-tone={tone} {role}>
  <strong class="beside"><Icon name={tone} />{title}</strong>
  {@render children()}
</div>

<style>
  .notice {
    gap: 6px;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--tone-soft);
    /* Seen in forced colours. */
    outline: 1px solid transparent;
  }
  strong {
    gap: 6px;
    color: var(--tone);
  }
</style>
