<script lang="ts">
  import type { Pairing } from '../../lib/tournament/event-audit';
  import { events } from '../../lib/workers/client';
  import type { EventOverview } from '../../lib/workers/events/views';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import SomeOf from './SomeOf.svelte';
  import { getEventPage } from './visit.svelte';

  let { overview }: { overview: EventOverview } = $props();

  const { attempt, openGame } = getEventPage();
  function decide({ currentTarget }: Event, gameId: string, decision?: Pairing | null): void {
    // The pressed button is about to go, and its row is not.
    (currentTarget as HTMLElement).closest('li')?.querySelector('button')?.focus();
    attempt(events.decide(overview.id, gameId, decision));
  }
</script>

<p class="caption">
  Rackback does not guess. These transcripts change no standings until they are matched.
</p>
<SomeOf label="Unmatched transcripts" items={overview.unmatched}>
  {#snippet row({ id, source, players, recorded, explanation, candidates, decision })}
    <div class="row tiled" style:--column="22rem">
      <button type="button" class="list-row labelled" onclick={() => openGame(id)}>
        <span><strong>{players}</strong> <span class="number">{recorded}</span></span>
        <span class="caption">{source}</span>
      </button>
      <div class="stack" role="group" aria-label="The game of {source}">
        {#if decision}
          <div class="cluster spread">
            <p><Badge tone="good">Settled</Badge> {decision}</p>
            <Button icon="undo" onclick={(event) => decide(event, id)}>Undo</Button>
          </div>
        {:else}
          {#each candidates as { pairing, label }, index (index)}
            <button
              type="button"
              class="candidate beside spread roomy"
              onclick={(event) => decide(event, id, pairing)}
            >
              <span>{label}</span> <strong>Match</strong>
            </button>
          {:else}
            <p class="caption">{explanation}</p>
          {/each}
          <div>
            <Button variant="quiet" icon="close" onclick={(event) => decide(event, id, null)}>
              Leave it out
            </Button>
          </div>
        {/if}
      </div>
    </div>
  {/snippet}
</SomeOf>

<style>
  .row {
    align-items: start;
    gap: var(--space-2) var(--space-5);
  }
  .stack {
    gap: var(--space-1);
  }
  .stack p {
    flex: 1 1 10rem;
  }
  .candidate {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .candidate:hover {
    background: var(--accent-soft);
  }
  .candidate strong {
    flex: none;
    color: var(--accent);
  }
</style>
