<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { eventHash, visit } from './visit.svelte';

  let { gameId }: { gameId?: string } = $props();
</script>

{#if visit.review && visit.review.gameId === gameId}
  <a href={eventHash(visit.review.eventId)}>
    <Icon name="previous" /><span class="truncate">Back to {visit.review.eventName}</span>
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: var(--space-1);
    max-width: 100%;
    min-height: 24px;
    color: var(--accent);
    font-weight: 500;
    text-decoration: none;
  }
</style>
