<!-- What failed and why, with a way on if there is one. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    /** Without one, nothing shows. */
    reason?: string;
    onretry?: () => void;
  }

  let { title, reason, onretry }: Props = $props();
</script>

{#if reason}
  <Notice tone="bad" {title} role="alert">
    <div class="cluster spread">
      <p>{reason}</p>
      {#if onretry}<Button onclick={() => onretry()}>Try again</Button>{/if}
    </div>
  </Notice>
{/if}
