/** Holds a played move against the rated candidates, whichever method rated them. */
import { gradeOf, isAsGoodAs } from './grade-scale';
import { isBingo, type ValuedMove } from '../../game/move';
import type { Position } from '../../game/position';
import type { GradedTurn, Method } from './graded-moves';
import { reasonsFor } from './reasons';

export const MOVES_KEPT = 5;

interface Ratings {
  method: Method;
  played: ValuedMove;
  /** Best first, and at least one. They must hold the best bingo for `bingo` to be judged. */
  candidates: readonly ValuedMove[];
}

/** The result keeps the first `top` candidates. */
export function judgeTurn(
  position: Position,
  { method, played, candidates }: Ratings,
  top = MOVES_KEPT,
): GradedTurn {
  const { rules } = position;
  const [best] = candidates;
  const grade = gradeOf(position, method, best, played);
  const turn: GradedTurn = {
    status: 'graded',
    method,
    played,
    best: candidates.slice(0, top),
    pointsLost: Math.max(0, best.value - played.value),
    grade,
    reasons: [],
  };
  if (best.winChance !== undefined && played.winChance !== undefined) {
    turn.winChanceLost = Math.max(0, best.winChance - played.winChance);
  }
  const bingo = candidates.find(({ move }) => isBingo(move, rules));
  if (bingo && !isBingo(played.move, rules)) {
    turn.bingo = isAsGoodAs(played, bingo, method) ? 'passed-up' : 'missed';
  }
  if (grade !== 'best') turn.reasons = reasonsFor(position, turn);
  return turn;
}
