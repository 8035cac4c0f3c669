<!-- It is made anew for each event. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { events } from '../../lib/workers/client';
  import { Actions } from '../ui/actions.svelte';
  import { FromLibrary } from '../session/from-library.svelte';
  import Loaded from '../library/Loaded.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import DivisionPane from './DivisionPane.svelte';
  import EventHeader from './EventHeader.svelte';
  import EventTabs from './EventTabs.svelte';
  import GamesPane from './GamesPane.svelte';
  import HighlightsPane from './HighlightsPane.svelte';
  import { PANES, tabsOf } from './panes';
  import ProblemsPane from './ProblemsPane.svelte';
  import QualityPane from './QualityPane.svelte';
  import UnmatchedPane from './UnmatchedPane.svelte';
  import { visit } from './visit.svelte';
  import { reviewGame } from '../session/routes.svelte';
  import GameQuestions from '../import/GameQuestions.svelte';
  import { libraryJobs } from '../session/jobs.svelte';

  let { id }: { id: string } = $props();

  const place = visit.placeIn(untrack(() => id));
  const audit = new FromLibrary(
    async () => ({ overview: (place.overview = await events.open(place.id)) }),
    place.overview && { overview: place.overview },
  );
  const requests = new Actions();
  const { attempt } = requests;

  function onopen(gameId: string): void {
    visit.review = place.overview && { gameId, event: place.overview };
    reviewGame(gameId);
  }
</script>

<Page>
  <Failure reason={requests.problem} />
  <Loaded from={audit} waiting="Auditing the event…">
    {#snippet children({ overview })}
      {#if overview}
        {const tabs = $derived(tabsOf(overview))}
        {const { pane } = $derived(tabs.find((tab) => tab.pane === place.pane) ?? tabs[0])}
        <EventHeader {overview} {attempt} />
        {#if !libraryJobs.ended.some(({ eventId }) => eventId === id)}
          <GameQuestions ids={overview.games.map((game) => game.id)} eventId={id} isFolded />
        {/if}
        <section class="card stack" aria-label={PANES[pane]}>
          <EventTabs {tabs} current={pane} onchoose={(chosen) => (place.pane = chosen)} />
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
        <EmptyState icon="event" title="This event has been deleted">
          <p><a href="#/events">All events</a></p>
        </EmptyState>
      {/if}
    {/snippet}
  </Loaded>
</Page>

<style>
  section {
    gap: var(--space-3);
    padding-top: var(--space-1);
  }
</style>
