<!-- The engine's view of one turn: its grade and why, and the moves that it is held against. -->
<script lang="ts">
  import { isSameMove } from '../../lib/game/move';
  import { moversLead } from '../../lib/game/position';
  import { rankedRows, type RankedRow } from '../../lib/report/grade-rows';
  import {
    describeReason,
    GUESSED_GRADE_TEXT,
    lossText,
    moveText,
    UNGRADED_TEXTS,
    describeMethod,
    hasRacks,
    isProved,
    methodOf,
  } from '../../lib/report/grade-text';
  import type { CheckedGame } from '../../lib/review/checked-game';
  import {
    isGradeOnGuess,
    isProvisional,
    turnGradeAt,
  } from '../../lib/review/grading/move-quality';
  import { mainLine } from '../../lib/review/main-line';
  import type { Cursor, Variation } from '../session/cursor.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import BestMoves from './BestMoves.svelte';
  import DrawsTable from './DrawsTable.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import NextTurns from './NextTurns.svelte';
  import TurnDepth from './TurnDepth.svelte';
  import { unfolded } from './unfolded.svelte';

  interface Props {
    game: CheckedGame;
    index: number;
    cursor: Cursor;
    onexplore: (variation?: Variation) => void;
  }

  let { game, index, cursor, onexplore }: Props = $props();

  const TITLES: Record<string, string> = { endgame: 'Endgame', 'pre-endgame': 'Pre-endgame' };

  const { moves: review, rules } = $derived(game);
  const { variation } = $derived(cursor);
  const turn = $derived(turnGradeAt(game, index));
  const lead = $derived(moversLead(mainLine(game)[index].position));
  const graded = $derived(turn?.status === 'graded' ? turn : undefined);
  const why = $derived(turn?.status === 'ungraded' ? turn.why : undefined);
  const rows = $derived(turn ? rankedRows(turn) : []);
  /** The row on the board, or else the best. */
  const chosen = $derived(
    rows.find(({ move }) => variation && isSameMove(move, variation.moves[0])) ?? rows.at(0),
  );
  const lineTitle = $derived(
    chosen !== rows[0]
      ? 'Best play after this move'
      : turn && isProved(turn)
        ? 'Best line'
        : 'Best line found',
  );

  const playerAt = (ply: number): number => (game.turns[index].event.player + ply) % 2;
  const nameOf = (ply: number): string => game.transcript.players[playerAt(ply)]?.name ?? '';

  const explore = (row?: RankedRow, at = 0): void =>
    onexplore(row && { moves: row.line ?? [row.move], at });
</script>

{#if review?.reviewed && turn && (turn.best || hasRacks(game))}
  {const method = $derived(methodOf(turn, review.ranking))}
  <section class={['stack', { ruled: rows.length > 0 }]} aria-label="Grade">
    {#if rows.length > 0}
      <TurnDepth {index} {turn} title={TITLES[method] ?? 'Choice of move'} />
    {/if}
    {#if graded}
      <p class="cluster"><GradeBadge grade={graded.grade} /> {lossText(graded)}</p>
      {#if isGradeOnGuess(game, index)}<p class="caption">{GUESSED_GRADE_TEXT}</p>{/if}
      {#if graded.reasons.length > 0}
        <p>{graded.reasons.map((reason) => describeReason(reason, rules)).join(' ')}</p>
      {/if}
    {:else if why}
      <p class="caption">Not graded. {UNGRADED_TEXTS[why]}</p>
    {/if}
    {#if rows.length > 0}
      <BestMoves {rows} {rules} {method} {lead} shown={variation?.moves[0]} onshow={explore} />
      {#if chosen?.line && chosen.line.length > 1}
        <div>
          <h4 class="list-heading caption">{lineTitle}</h4>
          <ol aria-label="Line to the end">
            {#each chosen.line as move, at (at)}
              <li>
                <button
                  type="button"
                  class="list-row"
                  aria-current={at === variation?.at}
                  onclick={() => explore(chosen, at)}
                >
                  <PlayerName player={playerAt(at)} name={nameOf(at)} caption />
                  <span>{moveText(move, rules)}</span>
                  <span class="number">{move.score}</span>
                </button>
              </li>
            {/each}
          </ol>
        </div>
      {/if}
      <DrawsTable moves={rows} {rules} {lead} />
      <NextTurns
        moves={rows}
        shown={variation ? chosen : rows.find(({ isPlayed }) => isPlayed)}
        {rules}
        names={[nameOf(0), nameOf(1)]}
        bind:isOpen={unfolded.nextTurns}
      />
      <p class="caption">
        {describeMethod(turn, review.ranking)}
        {#if method !== 'equity' && method !== 'score'}Spread is the player’s lead at the end.{/if}
        {#if isProvisional(game, index)}A deeper look may change this.{/if}
        Word list: {review.wordList}{game.words?.standing === 'own'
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
