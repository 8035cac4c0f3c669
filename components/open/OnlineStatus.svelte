<script lang="ts">
  import { siteNameOf } from '../../lib/sites/recognise';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import AccessButton from '../import/AccessButton.svelte';
  import type { Online } from '../session/online.svelte';

  let { online }: { online: Online } = $props();

  const status = $derived(online.state);
</script>

{#if status?.kind === 'fetching'}
  <div class="cluster spread">
    <Busy label="Fetching the game…" />
    <Button variant="quiet" onclick={() => online.cancel()}>Cancel</Button>
  </div>
{:else if status?.kind === 'asking'}
  <section class="card stack narrow" aria-label="Permission">
    <h2>Fetch this game from {siteNameOf(status.origins)}?</h2>
    <p>Your browser will ask once. Rackback fetches only the games that you ask for.</p>
    <AccessButton
      origins={status.origins}
      onallowed={status.resume}
      oncancel={() => online.cancel()}
    >
      Allow and fetch
    </AccessButton>
  </section>
{:else if status?.kind === 'in-play'}
  <Notice tone="info" title="Fair play" role="alert"><p>{status.message}</p></Notice>
{:else if status}
  <Failure title="That could not be opened" reason={status.message} onretry={status.retry} />
{/if}
