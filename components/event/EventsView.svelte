<script lang="ts">
  import type { Workspace } from '../session/workspace.svelte';
  import { reviewGame } from '../session/review-game';
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';
  import { eventAt } from '../session/visit.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  let id = $state(eventAt(location.hash));
</script>

<svelte:window onhashchange={() => (id = eventAt(location.hash))} />

{#if id}
  {#key id}<EventPage {id} onreview={(gameId) => reviewGame(workspace, gameId)} />{/key}
{:else}
  <EventList />
{/if}
