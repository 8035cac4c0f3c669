/** Which turns are puzzles, by the stored grades, and how a page has them set and judged. */
import type { Move } from '../../game/move';
import { gradesOf } from '../../report/graded-game';
import type { CheckedGame } from '../../review/checked-game';
import type { Ruling } from '../../review/practice/judge';
import type { Puzzle, PuzzleKind } from '../../review/practice/puzzle';
import { SAMPLE_ID } from '../../storage/records';
import type { CostlyTurn } from '../../tournament/game-grades';
import { library } from '../client';
import { engine, listOf } from './client';
import type { PlayerGame } from './grades-client';

export interface PuzzleRef {
  /** What progress is stored under. */
  key: string;
  gameId: string;
  turn: number;
  kind: PuzzleKind;
  /** The playable bingos, highest scoring first. */
  words: string[];
}

/**
 * A key names the move that was made, so it outlasts a new grading, and an edit that shifts the
 * turns. A move that a player repeats, such as a pass, is numbered.
 */
export function refsOf(gameId: string, player: number, turns: readonly CostlyTurn[]): PuzzleRef[] {
  return turns.map(({ turn, kind, played, bingoWords = [] }, index) => {
    const repeats = turns.slice(0, index).filter((other) => other.played === played).length;
    return {
      key: [gameId, player, played, repeats].join('/'),
      gameId,
      turn,
      kind: kind === 'missed-bingo' ? 'bingo' : 'turn',
      words: bingoWords,
    };
  });
}

/** `games` are oldest first, and the deck is newest first. */
export const deckOf = (games: readonly PlayerGame[]): PuzzleRef[] =>
  games
    .toReversed()
    .flatMap(({ entry, player, costlyTurns }) => refsOf(entry.id, player, costlyTurns));

const URGENT = { priority: 'urgent' } as const;

const gameOf = async (id: string): Promise<CheckedGame | undefined> =>
  (await library.analysable(id))?.checked;

/** Both players' puzzles, but for the endgame, which would keep a newcomer waiting. */
export async function sampleDeck(): Promise<PuzzleRef[]> {
  const game = await gameOf(SAMPLE_ID);
  if (!game) return [];
  const { players } = gradesOf(await engine.review(game, { list: listOf(game), ...URGENT }));
  return players.flatMap(({ costlyTurns }, player) => refsOf(SAMPLE_ID, player, costlyTurns));
}

export interface SetPuzzle {
  puzzle: Puzzle;
  judge: (move: Move) => Promise<Ruling>;
}

/** Absent if the game has gone or changed, or the turn can no longer be graded. */
export async function setPuzzle({ gameId, turn }: PuzzleRef): Promise<SetPuzzle | undefined> {
  const game = await gameOf(gameId);
  if (!game) return undefined;
  const list = listOf(game);
  const puzzle = await engine.run((jobs) => jobs.setPuzzle(list, game, turn), URGENT);
  if (!puzzle) return undefined;
  return {
    puzzle,
    judge: (move) => engine.run<Ruling>((jobs) => jobs.judge(list, puzzle, move), URGENT),
  };
}
