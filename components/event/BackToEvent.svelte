<!-- Above the review of a game that was opened from an event: the way back, and the official result. -->
<script lang="ts">
  import { hashOf } from '../session/routes.svelte';
  import Icon from '../ui/Icon.svelte';
  import { visit } from './visit.svelte';

  let { gameId }: { gameId?: string } = $props();

  const event = $derived(visit.review?.gameId === gameId ? visit.review?.event : undefined);
  const game = $derived(event?.games.find(({ id }) => id === gameId));
</script>

{#if event}
  <div class="cluster">
    <a class="beside" href={hashOf({ view: 'events', id: event.id })}>
      <Icon name="previous" /><span class="truncate">Back to {event.name}</span>
    </a>
    {#if event.hasResults && game?.official}
      <p>
        <strong>Official result: {game.players}, {game.official}.</strong>
        {#if game.explanation}<span class="caption">As audited: {game.explanation}</span>{/if}
      </p>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 0 var(--space-5);
  }
  p {
    flex: 1 1 24rem;
  }
  a {
    gap: var(--space-1);
    max-width: 100%;
    min-height: 24px;
    font-weight: 500;
    text-decoration: none;
  }
</style>
