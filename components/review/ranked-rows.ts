/** The rows of a turn's table of moves. */
import { isSameMove, type RatedMove } from '../../lib/game/move';
import type { TurnGrade } from '../../lib/review/grading/graded-moves';

export interface RankedRow extends RatedMove {
  isPlayed: boolean;
}

/** The best moves, with the played one where it ranks. */
export function rankedRows(turn: TurnGrade): RankedRow[] {
  const best = (turn.best ?? []).map((rated) => ({
    ...rated,
    isPlayed: turn.status === 'graded' && isSameMove(rated.move, turn.played.move),
  }));
  if (turn.status !== 'graded' || best.some(({ isPlayed }) => isPlayed)) return best;
  // A word outside the list can outrank any of them, and a tie can leave the played move out.
  const measure =
    turn.method === 'simulation' && turn.played.winChance !== undefined ? 'winChance' : 'value';
  const above = best.filter((rated) => (rated[measure] ?? 0) > (turn.played[measure] ?? 0));
  return best.toSpliced(above.length, 0, { ...turn.played, isPlayed: true });
}
