/** Which turns are puzzles, by the stored grades. */
import type { PuzzleKind } from '../../review/practice/puzzle';
import type { CostlyTurn } from '../../tournament/game-grades';
import type { PlayerGame } from './grades-client';

export const SAMPLE_ID = 'sample';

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

/** Only finished games give puzzles. `games` are oldest first, and the deck is newest first. */
export const deckOf = (games: readonly PlayerGame[]): PuzzleRef[] =>
  games
    .filter(({ entry }) => entry.summary.finished)
    .toReversed()
    .flatMap(({ entry, player, costlyTurns }) => refsOf(entry.id, player, costlyTurns));
