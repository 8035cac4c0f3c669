<script lang="ts">
  import { reasonOf } from '../app/reason';
  import type { Workspace } from '../app/workspace.svelte';
  import Notice from '../ui/Notice.svelte';
  import EventList from './EventList.svelte';
  import EventPage from './EventPage.svelte';
  import { eventAt, visit } from './visit.svelte';

  let { workspace }: { workspace: Workspace } = $props();

  let id = $state(eventAt(location.hash));
  let problem = $state<string>();

  function attempt(work: Promise<unknown>): void {
    work.then(
      () => (problem = undefined),
      (error) => (problem = reasonOf(error)),
    );
  }

  function review(gameId: string, eventId: string, eventName: string): void {
    visit.review = { gameId, eventId, eventName };
    workspace.close();
    void workspace.open(gameId);
    location.hash = '#/review';
  }
</script>

<svelte:window onhashchange={() => (id = eventAt(location.hash))} />

<div class="stack">
  {#if problem}
    <Notice tone="bad" title="That did not work" role="alert"><p>{problem}</p></Notice>
  {/if}
  {#if id}
    {#key id}<EventPage {id} {attempt} onreview={review} />{/key}
  {:else}
    <EventList {attempt} />
  {/if}
</div>

<style>
  div {
    justify-self: center;
    gap: var(--space-3);
    width: 100%;
    max-width: 1200px;
  }
</style>
