<!-- The engine's view of one turn: its grade and why, and the moves that it is held against. -->
<script lang="ts">
  import { isSameMove } from '../../lib/game/move';
  import { rankedRows, type RankedRow } from '../../lib/report/grade-rows';
  import {
    describeReason,
    GUESSED_GRADE_TEXT,
    lossText,
    moveText,
    UNGRADED_TEXTS,
    describeMethod,
    hasRacks,
  } from '../../lib/report/grade-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import { isGradeOnGuess, turnGradeAt } from '../../lib/review/grading/move-quality';
  import type { Cursor, Variation } from '../session/cursor.svelte';
  import { getEvaluations } from '../session/evaluations.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import BestMoves from './BestMoves.svelte';
  import EndgameSearch from './EndgameSearch.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import LookDeeper from './LookDeeper.svelte';

  interface Props {
    game: CheckedGame;
    index: number;
    cursor: Cursor;
    onexplore: (variation?: Variation) => void;
  }

  let { game, index, cursor, onexplore }: Props = $props();

  const evaluations = getEvaluations();
  const { simulation } = $derived(evaluations);

  const { moves: review, rules } = $derived(game);
  const { variation } = $derived(cursor);
  const turn = $derived(turnGradeAt(game, index));
  const graded = $derived(turn?.status === 'graded' ? turn : undefined);
  const why = $derived(turn?.status === 'ungraded' ? turn.why : undefined);
  const interim = $derived(
    simulation?.index === index && simulation.interim?.status === 'graded'
      ? simulation.interim
      : undefined,
  );
  const shownTurn = $derived(interim ?? turn);
  const rows = $derived(shownTurn && why !== 'endgame-pending' ? rankedRows(shownTurn) : []);
  const isEndgame = $derived(graded?.method === 'endgame' || !!why?.startsWith('endgame-'));
  const isProved = $derived(!!graded && !graded.atLeast);
  /** The row on the board, or else the best. */
  const chosen = $derived(
    rows.find(({ move }) => variation && isSameMove(move, variation.moves[0])) ?? rows.at(0),
  );
  const lineTitle = $derived(
    chosen !== rows[0] ? 'Best play after this move' : isProved ? 'Best line' : 'Best line found',
  );

  const explore = (row?: RankedRow, at = 0): void =>
    onexplore(row && { moves: row.line ?? [row.move], at });
</script>

{#if review?.reviewed && turn && (turn.best || hasRacks(game))}
  <section class={['stack', { ruled: isEndgame || rows.length > 0 }]} aria-label="Grade">
    {#if isEndgame}
      <EndgameSearch {index} {turn} />
    {:else if rows.length > 0}
      <LookDeeper {game} scope={index}><h3>Choice of move</h3></LookDeeper>
    {/if}
    {#if graded}
      <p class="cluster"><GradeBadge grade={graded.grade} /> {lossText(graded)}</p>
      {#if isGradeOnGuess(game, index)}<p class="caption">{GUESSED_GRADE_TEXT}</p>{/if}
      {#if graded.reasons.length > 0}
        <p>{graded.reasons.map((reason) => describeReason(reason, rules)).join(' ')}</p>
      {/if}
    {:else if why && !isEndgame}
      <p class="caption">Not graded. {UNGRADED_TEXTS[why]}</p>
    {/if}
    {#if rows.length > 0}
      <BestMoves
        {rows}
        {rules}
        isInterim={!!interim}
        method={isEndgame ? 'endgame' : ((interim ?? graded)?.method ?? review.ranking)}
        shown={variation?.moves[0]}
        onshow={explore}
      />
      {#if chosen?.line && chosen.line.length > 1}
        <div>
          <h4 class="list-heading caption">{lineTitle}</h4>
          <ol aria-label="Line to the end">
            {#each chosen.line as move, at (at)}
              {const player = $derived((game.turns[index].event.player + at) % 2)}
              <li>
                <button
                  type="button"
                  class="list-row"
                  aria-current={at === variation?.at}
                  onclick={() => explore(chosen, at)}
                >
                  <PlayerName {player} name={game.transcript.players[player].name} caption />
                  <span>{moveText(move, rules)}</span>
                  <span class="number">{move.score}</span>
                </button>
              </li>
            {/each}
          </ol>
        </div>
      {/if}
      <p class="caption">
        {describeMethod(interim ?? turn, review.ranking)} Word list: {review.wordList}{game.words
          ?.standing === 'own'
          ? ''
          : ', which may differ from the game’s'}.
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 6px;
  }
  .ruled {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .cluster {
    row-gap: 2px;
    font-weight: 500;
  }

  h4 {
    font-weight: 400;
  }
  button {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: 3px;
  }
</style>
