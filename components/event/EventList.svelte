<script lang="ts">
  import { events } from '../../lib/browser/events/client';
  import type { EventListing } from '../../lib/browser/events/views';
  import EmptyState from '../library/EmptyState.svelte';
  import { libraryJobs } from '../library/jobs.svelte';
  import UndoDelete from '../library/UndoDelete.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { followLibrary } from './follow-library';
  import ImportButtons from './ImportButtons.svelte';
  import { eventHash, visit } from './visit.svelte';

  let { attempt }: { attempt: (work: Promise<unknown>) => void } = $props();

  let listings = $state.raw<EventListing[]>();

  const deleted = $derived(visit.deletions.at(-1));

  $effect(() => followLibrary(async () => (listings = await events.list()), attempt));

  async function undo(): Promise<void> {
    const event = deleted;
    if (event) await events.putBack(event);
    visit.deletions = visit.deletions.filter((other) => other !== event);
  }

  async function openSample(): Promise<void> {
    const { SAMPLE_EVENT_FILES } = await import('../../lib/formats/sample-event');
    const files = SAMPLE_EVENT_FILES.map(({ name, content }) => ({
      name,
      file: new File([content], name),
    }));
    libraryJobs.import(files, {});
  }
</script>

<section class="card stack" aria-label="Events">
  {#if !listings}
    <EmptyState><Busy label="Opening the events…" /></EmptyState>
  {:else if listings.length === 0}
    <EmptyState icon="event" title="Audit a whole tournament">
      <p>
        Drop a folder or zip of transcripts, a results file, or both. Rackback checks every game,
        and shows what the errors did to the standings.
      </p>
      <div class="cluster">
        <ImportButtons />
        <Button variant="quiet" onclick={() => attempt(openSample())}>Try the sample event</Button>
      </div>
      <p class="caption">
        Results can be from tsh, an AUPAIR .TOU file, or a CSV with a row a game. For a Woogles
        tournament, paste its address on this page.
      </p>
    </EmptyState>
  {:else}
    <div class="cluster spread">
      <h2>Events</h2>
      <div class="cluster"><ImportButtons /></div>
    </div>
    <ul aria-label="Events">
      {#each listings as { id, name, facts } (id)}
        <li>
          <a class="list-row" href={eventHash(id)}>
            <span class="labelled">
              <strong class="truncate">{name}</strong>
              <span class="caption">{facts}</span>
            </span>
            <Icon name="next" />
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  {#if deleted}<UndoDelete subject={deleted.name} onundo={() => attempt(undo())} />{/if}
</section>

<style>
  section {
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-title);
  }
  li {
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }
</style>
