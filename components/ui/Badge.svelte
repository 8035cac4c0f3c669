<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { Tone } from './icons';

  let { tone, children }: { tone: Tone; children: Snippet } = $props();
</script>

<span class="pill" data-tone={tone}><Icon name={tone} size={13} />{@render children()}</span>
