<!-- Asks the browser for leave to fetch from a site, which it does at once if that was given before. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { siteNameOf } from '../../lib/sites/recognise';
  import { getSession } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';

  interface Props {
    origins: readonly string[];
    onallowed: () => void;
    oncancel: () => void;
    children: Snippet;
  }

  let { origins, onallowed, oncancel, children }: Props = $props();

  const { host } = getSession();
  let isRefused = $state(false);

  async function onclick(): Promise<void> {
    isRefused = !(await host.askForAccess(origins).catch(() => false));
    if (!isRefused) onallowed();
  }
</script>

{#if isRefused}
  <p role="alert">Access to {siteNameOf(origins)} was not given, so nothing was fetched.</p>
{/if}
<div class="cluster">
  <Button variant="primary" {onclick}>{@render children()}</Button>
  <Button variant="quiet" onclick={oncancel}>Not now</Button>
</div>
