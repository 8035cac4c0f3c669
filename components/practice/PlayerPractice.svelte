<!-- One player's puzzles, which arrive as their games are graded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { deckOf } from '../../lib/workers/engine/deck';
  import { gradePlayer, type PlayerGame } from '../../lib/workers/engine/grades-client';
  import DeepeningStatus from '../library/DeepeningStatus.svelte';
  import { GradingJob } from '../library/grading-job.svelte';
  import GradingStatus from '../library/GradingStatus.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Session from './Session.svelte';

  let { name, choice }: { name: string; choice: Snippet } = $props();

  const job = new GradingJob<PlayerGame>(() => {
    const player = name;
    return (options) => gradePlayer(player, options);
  });
  // However many games there are: the user came for puzzles, and can stop it.
  job.start();

  const games = $derived(job.grading?.games ?? []);
  const provisional = $derived(
    games.reduce((sum, { quality }) => sum + quality.turnsProvisional, 0),
  );
  // A game that could not be graded may hold puzzles, so nothing is said of what was missed.
  const isComplete = $derived(
    games.length === job.grading?.total && job.grading.failures.length === 0,
  );
</script>

<Session deck={deckOf(games)} {choice} {isComplete}>
  {#snippet status()}
    <GradingStatus {job} />
    <DeepeningStatus scope={{ kind: 'player', name }} {provisional} />
  {/snippet}
  {#snippet empty()}
    {#if games.every(({ quality }) => quality.turnsGraded === 0)}
      <EmptyState icon="tile" title="No turns to make puzzles from">
        <p>
          A puzzle needs the whole rack, a known board and a word list in the game’s language. Games
          from Woogles and annotated games usually have racks; scoresheets do not.
        </p>
      </EmptyState>
    {:else}
      <EmptyState icon="good" title="Nothing missed">
        <p>The engine found no missed bingo and no costly turn in these games.</p>
      </EmptyState>
    {/if}
  {/snippet}
</Session>
