/** Grades a game as one of many: quickly, and the same on any machine. */
import type { LeaveValues } from '../engine/leave-values';
import type { WordList } from '../lexicon/word-list';
import { SEARCH_LIMITS } from '../record/limits';
import type { CheckedGame } from '../review/checked-game';
import { gradeEndgames } from '../review/grading/grade-endgames';
import { gradeWithRivals } from '../review/guessed-grades';

const ENDGAME_NODES = SEARCH_LIMITS.bulkEndgamePositions;
const TABLE_BITS = 12;

export const gradeQuickly = (
  game: CheckedGame,
  list: WordList,
  leaves: LeaveValues,
  rivals: readonly WordList[] = [],
): CheckedGame =>
  gradeEndgames(
    gradeWithRivals(game, list, leaves, rivals),
    list,
    { nodes: ENDGAME_NODES },
    TABLE_BITS,
  );
