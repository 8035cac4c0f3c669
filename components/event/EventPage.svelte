<script lang="ts">
  import { untrack } from 'svelte';
  import { events } from '../../lib/browser/events/client';
  import { numberText } from '../../lib/report/phrases';
  import EmptyState from '../library/EmptyState.svelte';
  import Busy from '../ui/Busy.svelte';
  import DivisionPane from './DivisionPane.svelte';
  import EventHeader from './EventHeader.svelte';
  import { followLibrary } from './follow-library';
  import GamesPane from './GamesPane.svelte';
  import HighlightsPane from './HighlightsPane.svelte';
  import ProblemsPane from './ProblemsPane.svelte';
  import QualityPane from './QualityPane.svelte';
  import UnmatchedPane from './UnmatchedPane.svelte';
  import { PANES, visit, type Pane } from './visit.svelte';

  interface Props {
    id: string;
    attempt: (work: Promise<unknown>) => void;
    onreview: (gameId: string, eventId: string, eventName: string) => void;
  }

  let { id: givenId, attempt, onreview }: Props = $props();

  // The page is made anew for each event.
  const id = untrack(() => givenId);
  const place = visit.placeIn(id);
  const { overview } = $derived(place);
  let isLoaded = $state(false);

  const counts: Partial<Record<Pane, number>> = $derived({
    games: overview?.games.length,
    unmatched: overview?.unmatched.filter(({ decision }) => !decision).length,
    problems: overview?.problems.length,
  });
  const panes = $derived(
    (Object.keys(PANES) as Pane[]).filter((one) =>
      one === 'unmatched'
        ? overview?.unmatched.length
        : counts[one === 'quality' ? 'games' : one] !== 0,
    ),
  );
  const pane = $derived(panes.find((one) => one === place.pane) ?? panes[0]);

  async function load(): Promise<void> {
    place.overview = await events.open(id);
    isLoaded = true;
  }

  $effect(() => followLibrary(load, attempt));

  const onopen = (gameId: string): void => onreview(gameId, id, overview?.name ?? '');
</script>

{#if overview}
  <EventHeader {overview} {attempt} />
  <section class="card stack" aria-label={PANES[pane]}>
    <nav aria-label="Parts of the event">
      {#each panes as one (one)}
        <button type="button" aria-current={one === pane} onclick={() => (place.pane = one)}>
          {PANES[one]}
          {#if counts[one]}
            <span data-tone={one === 'games' ? 'info' : 'unsure'}>{numberText(counts[one])}</span>
          {/if}
        </button>
      {/each}
    </nav>
    {#if pane === 'games'}
      <GamesPane {overview} {place} {onopen} />
    {:else if pane === 'unmatched'}
      <UnmatchedPane {overview} {attempt} {onopen} />
    {:else if pane === 'problems'}
      <ProblemsPane problems={overview.problems} {onopen} />
    {:else if pane === 'highlights'}
      <HighlightsPane {overview} {attempt} {onopen} />
    {:else if pane === 'quality'}
      <QualityPane {overview} {attempt} />
    {:else}
      <DivisionPane {overview} {place} {pane} {attempt} {onopen} />
    {/if}
  </section>
{:else}
  <div class="card">
    {#if isLoaded}
      <EmptyState icon="event" title="This event has been deleted">
        <p><a href="#/events">All events</a></p>
      </EmptyState>
    {:else}
      <EmptyState><Busy label="Auditing the event…" /></EmptyState>
    {/if}
  </div>
{/if}

<style>
  section {
    gap: var(--space-3);
    padding-top: var(--space-1);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    box-shadow: inset 0 -1px var(--line);
  }
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 42px;
    padding: 0 clamp(8px, 1.2vw, 14px);
    color: var(--muted);
    font-weight: 500;
    outline-offset: -2px;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-current='true'] {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }
  span {
    padding: 0 7px;
    border-radius: 99px;
    background: var(--tone-soft);
    color: var(--tone);
    font-size: var(--text-small);
    font-weight: 600;
  }
  a {
    color: var(--accent);
  }
</style>
