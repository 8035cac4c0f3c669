<!-- The import in a panel or tab, which unlike the popup stays open while it runs. -->
<script lang="ts">
  import type { Importing } from '../session/importing.svelte';
  import AccessButton from './AccessButton.svelte';
  import ImportOffer from './ImportOffer.svelte';
  import ImportStatus from './ImportStatus.svelte';

  let { importing }: { importing: Importing } = $props();

  const { run, offered } = $derived(importing);
</script>

{#if offered && run?.status !== 'running'}
  <ImportOffer list={offered}>
    <AccessButton
      origins={offered.page.origins}
      onallowed={() => offered && importing.start(offered)}
      oncancel={() => importing.decline()}
    >
      {offered.wasInterrupted ? 'Import the rest' : 'Import games'}
    </AccessButton>
  </ImportOffer>
{/if}
{#if run}<ImportStatus {importing} {run} />{/if}
