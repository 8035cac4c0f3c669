/** Finds the grades that would be different under another list, while the game's list is a guess. */
import type { LeaveValues } from '../engine/leave-values';
import { isSameMove } from '../game/move';
import type { WordList } from '../lexicon/word-list';
import type { CheckedGame } from './checked-game';
import { gradeMoves } from './grading/grade-moves';
import type { TurnGrade } from './grading/graded-moves';
import { turnGradeAt } from './grading/move-quality';

function differs(turn?: TurnGrade, underRival?: TurnGrade): boolean {
  if (turn?.status === 'graded' && underRival?.status === 'graded') {
    return turn.grade !== underRival.grade || turn.bingo !== underRival.bingo;
  }
  // An endgame is too slow to solve twice. Where the same move looks best, its grade seldom differs.
  const [best, rivalBest] = [turn, underRival].map((each) => each?.best?.[0]?.move);
  return best && rivalBest ? !isSameMove(best, rivalBest) : best !== rivalBest;
}

/** As `gradeMoves`. `rivals` are the lists of the game's `listBasis`. */
export function gradeWithRivals(
  game: CheckedGame,
  list: WordList,
  leaves: LeaveValues,
  rivals: readonly WordList[],
): CheckedGame {
  const graded = gradeMoves(game, list, leaves);
  const { moves } = graded;
  if (!moves?.reviewed || rivals.length === 0) return graded;
  const others = rivals.map((rival) => gradeMoves(game, rival, leaves, 1));
  const dependsOnList = moves.turns.map((turn, index) =>
    others.some((other) => differs(turn, turnGradeAt(other, index))),
  );
  return { ...graded, moves: { ...moves, dependsOnList } };
}
