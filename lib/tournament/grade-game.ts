/** Grades a game as one of many: quickly, and the same on any machine. */
import type { LeaveValues } from '../engine/leave-values';
import type { WordList } from '../lexicon/word-list';
import type { CheckedGame } from '../review/checked-game';
import { gradeEndgames } from '../review/grading/grade-endgames';
import { gradeMoves } from '../review/grading/grade-moves';

/** For each search. It proves most endgame turns; ten times as many adds few, at eight times the cost. */
const ENDGAME_NODES = 30;
const TABLE_BITS = 12;

export const gradeQuickly = (game: CheckedGame, list: WordList, leaves: LeaveValues): CheckedGame =>
  gradeEndgames(gradeMoves(game, list, leaves), list, { nodes: ENDGAME_NODES }, TABLE_BITS);
