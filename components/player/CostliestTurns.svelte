<!-- It names no better move, since these turns are also puzzles. -->
<script lang="ts">
  import { GRADE_LABELS } from '../../lib/report/grade-text';
  import { listOf } from '../../lib/report/phrases';
  import type { PlayerGame } from '../../lib/workers/engine/grades-client';
  import GradeBadge from '../study/GradeBadge.svelte';
  import { reviewGame } from '../session/routes.svelte';

  let { games }: { games: PlayerGame[] } = $props();

  const MOST_SHOWN = 5;

  const turns = $derived(
    games
      .flatMap((game) => game.costlyTurns.map((turn) => ({ game, ...turn })))
      .sort((a, b) => b.pointsLost - a.pointsLost)
      .slice(0, MOST_SHOWN),
  );

  function gameText({ entry: { summary }, player }: PlayerGame): string {
    const others = summary.players.filter((_, side) => side !== player).map(({ name }) => name);
    return [`v ${listOf(others)}`, summary.date].filter(Boolean).join(' · ');
  }
</script>

{#if turns.length === 0}
  <p class="caption">No mistake, blunder or missed bingo in the graded turns.</p>
{:else}
  <ol aria-label="Costliest turns">
    {#each turns as { game, turn, kind, grade, played, pointsLost } (`${game.entry.id} ${turn}`)}
      <li>
        <button
          type="button"
          class="list-row beside roomy"
          onclick={() => reviewGame(game.entry.id, turn)}
        >
          <GradeBadge {grade} compact />
          <span class="labelled">
            <span>{played} <span class="caption number">turn {turn + 1}</span></span>
            <span class="caption">
              {kind === 'missed-bingo' ? 'Missed bingo' : GRADE_LABELS[kind]} · {gameText(game)}
            </span>
          </span>
          <strong class="number">
            {pointsLost.toFixed(0)} <span class="caption">points lost</span>
          </strong>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    border-top: 1px solid var(--line);
  }
  .labelled {
    flex: 1;
    gap: 0;
  }
  strong span {
    font-weight: 400;
  }
  @media (max-width: 419px) {
    button {
      gap: var(--space-2);
      padding-inline: 0;
    }
    strong span {
      display: block;
    }
  }
</style>
