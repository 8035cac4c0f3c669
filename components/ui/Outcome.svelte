<script lang="ts">
  import type { Actions } from './actions.svelte';
  import Notice from './Notice.svelte';

  let { outcome }: Pick<Actions, 'outcome'> = $props();
</script>

{#if outcome}
  <Notice tone={outcome.tone} title={outcome.title} role="alert">
    {#if outcome.text}<p>{outcome.text}</p>{/if}
  </Notice>
{/if}
