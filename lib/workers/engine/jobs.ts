/** What each engine worker offers: all the work that is long enough to need cancelling. */
import { engineJobs } from '../../analysis/grade';
import { loadLeaves, type LeaveValues } from '../../engine/leave-values';
import type { Move } from '../../game/move';
import type { WordList } from '../../lexicon/word-list';
import { SEARCH_LIMITS } from '../../record/limits';
import type { CheckedGame } from '../../review/checked-game';
import { Grader } from '../../review/grading/grader';
import { judgeAnswer, type Ruling } from '../../review/practice/judge';
import { puzzleAt, type Puzzle } from '../../review/practice/puzzle';
import type { RuleSet } from '../../rules/rule-set';
import { assetsIn, loadList } from '../../storage/word-lists';
import { listCompiler } from './list-compiler';

let leaves: Promise<LeaveValues> | undefined;

function leaveValues(): Promise<LeaveValues> {
  if (!leaves) {
    leaves = loadLeaves(assetsIn('engine'));
    leaves.catch(() => (leaves = undefined));
  }
  return leaves;
}

const load = (list: string): Promise<[WordList, LeaveValues]> =>
  Promise.all([loadList(list), leaveValues()]);

const graderFor = async (list: string, rules: RuleSet, seconds: number): Promise<Grader> =>
  new Grader(rules, ...(await load(list)), { endgame: { seconds } });

export const workerJobs = {
  ...engineJobs(load),
  ...listCompiler,

  prepare: async (): Promise<void> => void (await leaveValues()),

  setPuzzle: async (list: string, game: CheckedGame, turn: number): Promise<Puzzle | undefined> =>
    puzzleAt(game, turn, await graderFor(list, game.rules, SEARCH_LIMITS.puzzleSeconds)),

  async judge(list: string, puzzle: Puzzle, move: Move): Promise<Ruling> {
    const grader = await graderFor(list, puzzle.position.rules, SEARCH_LIMITS.answerSeconds);
    return judgeAnswer(puzzle, move, grader);
  },
};
