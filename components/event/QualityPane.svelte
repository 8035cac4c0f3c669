<!-- The engine's view of each player's moves. -->
<script lang="ts">
  import { qualityCsv } from '../../lib/report/event-quality-table';
  import {
    BINGO_NOTE,
    byScoreNote,
    COVERAGE_NOTE,
    onGuessNote,
    QUALITY_NOTE,
  } from '../../lib/report/stats-text';
  import { provisionalIn } from '../../lib/tournament/game-grades';
  import { events } from '../../lib/workers/client';
  import {
    gradeEntrants,
    qualityRows,
    type GradedGame,
  } from '../../lib/workers/engine/grades-client';
  import type { EventOverview } from '../../lib/workers/events/views';
  import DeepeningStatus from '../library/DeepeningStatus.svelte';
  import { GradingJob } from '../library/grading-job.svelte';
  import GradingStatus from '../library/GradingStatus.svelte';
  import { answerTo } from '../ui/actions.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { download } from '../ui/files';
  import DivisionChoice from './DivisionChoice.svelte';
  import QualityTable from './QualityTable.svelte';
  import { getEventPage } from './visit.svelte';

  let { overview }: { overview: EventOverview } = $props();

  const { attempt } = getEventPage();
  let division = $state<number>();

  const entrants = answerTo(() => events.entrants(overview.id), attempt);
  const job = new GradingJob<GradedGame>(() => {
    const { current } = entrants;
    return current && ((options) => gradeEntrants(current, options));
  });

  const games = $derived(job.grading?.games ?? []);
  const rows = $derived(qualityRows(entrants.current ?? [], games));
  const chosen = $derived(overview.divisions[division ?? -1]);
  const shown = $derived(rows.filter((row) => !chosen || row.division === chosen.name));
  const byScore = $derived(games.filter(({ grades }) => grades.ranking === 'score').length);
  const provisional = $derived(games.reduce((sum, { grades }) => sum + provisionalIn(grades), 0));

  const save = (): void =>
    download(`${overview.name}-move-quality.csv`, new Blob([qualityCsv(rows)]));
</script>

<div class="cluster heading">
  <p class="caption">{QUALITY_NOTE}</p>
  <DivisionChoice divisions={overview.divisions} offersAll bind:value={division} />
  <Button icon="download" disabled={games.length !== job.grading?.total} onclick={save}>
    Export as CSV
  </Button>
</div>
<GradingStatus {job} />
<DeepeningStatus scope={{ kind: 'event', id: overview.id, name: overview.name }} {provisional} />
{#if job.grading?.total === 0}
  <EmptyState><p>No transcript is matched to a game yet.</p></EmptyState>
{:else if chosen && shown.every(({ transcripts }) => transcripts === 0)}
  <EmptyState><p>No transcript is matched to a game of {chosen.name}.</p></EmptyState>
{:else if job.grading}
  <QualityTable rows={shown} />
  <p class="caption">{COVERAGE_NOTE} {BINGO_NOTE} {byScoreNote(byScore)} {onGuessNote(shown)}</p>
{/if}

<style>
  .heading {
    gap: var(--space-2) var(--space-4);
  }
  .heading p {
    flex: 1 1 18rem;
  }
</style>
