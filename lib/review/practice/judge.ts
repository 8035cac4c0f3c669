/** Judges an answer to a puzzle, by the same measure as the move that was made in the game. */
import { isBingo, isSameMove, type Move, type Play } from '../../game/move';
import { hasWord } from '../../lexicon/word-graph';
import type { WordList } from '../../lexicon/word-list';
import { scorePlay } from '../../rules/scoring';
import { isAsGoodAs } from '../grading/grade-scale';
import type { GradedTurn } from '../grading/graded-moves';
import type { Grader } from '../grading/grader';
import type { Puzzle } from './puzzle';

export type Ruling =
  /** `shortfall` is in points, against the puzzle's answer. */
  | { kind: 'solved'; move: Move; shortfall: number }
  | { kind: 'weaker'; grade: GradedTurn }
  /** An open list lacks many valid words, so only the user's own can call one wrong. */
  | { kind: 'unlisted'; words: string[]; isOwnList: boolean }
  | { kind: 'no-bingo'; tiles: number }
  /** The endgame after it was not solved in time. */
  | { kind: 'cannot-tell' };

export const isFailure = (ruling: Ruling): boolean =>
  ruling.kind === 'weaker' || (ruling.kind === 'unlisted' && ruling.isOwnList);

/** A play's placement is legal. */
export function judgeAnswer(puzzle: Puzzle, move: Move, grader: Grader): Ruling {
  if (move.kind === 'play') {
    const ruling = judgeWords(puzzle, move, grader.list) ?? judgeWithoutSearch(puzzle, move);
    if (ruling) return ruling;
  }
  const grade = grader.grade(puzzle.position, move);
  if (grade.status !== 'graded') return { kind: 'cannot-tell' };
  const { played, best, method, pointsLost } = grade;
  if (isAsGoodAs(played, best[0], method)) return { kind: 'solved', move, shortfall: pointsLost };
  const isUnproved = method === 'endgame' && !(played.proved && best[0].proved);
  return isUnproved ? { kind: 'cannot-tell' } : { kind: 'weaker', grade };
}

function judgeWords(
  { position: { board, rules }, isOwnList }: Puzzle,
  { placed, position }: Play,
  { graph }: WordList,
): Ruling | undefined {
  const unlisted = scorePlay(board, placed, position.across, rules).words.filter(({ letters }) => {
    const tiles = letters.map(({ tile }) => tile);
    return !hasWord(graph, tiles);
  });
  if (unlisted.length === 0) return undefined;
  const words = [...new Set(unlisted.map(({ text }) => text.toUpperCase()))];
  return { kind: 'unlisted', words, isOwnList };
}

function judgeWithoutSearch({ kind, answer, position }: Puzzle, move: Play): Ruling | undefined {
  if (isSameMove(move, answer)) return { kind: 'solved', move, shortfall: 0 };
  if (kind !== 'bingo') return undefined;
  if (!isBingo(move, position.rules)) return { kind: 'no-bingo', tiles: move.placed.length };
  return { kind: 'solved', move, shortfall: answer.score - move.score };
}
