/** What each engine worker offers: all the work that is long enough to need cancelling. */
import { engineJobs, type LoadWords } from '../../analysis/grade';
import type { Move } from '../../game/move';
import { compileList, type Compiled } from '../../lexicon/compile-list';
import type { Refused } from '../../lexicon/list-words';
import { downloadWordnik } from '../../lexicon/wordnik';
import { SEARCH_LIMITS, LIMITS } from '../../record/limits';
import type { CheckedGame } from '../../review/checked-game';
import { leavesFrom } from '../../review/choose-leaves';
import { Grader } from '../../review/grading/grader';
import { judgeAnswer, type Ruling } from '../../review/practice/judge';
import { puzzleAt, type Puzzle } from '../../review/practice/puzzle';
import { tileSetNamed } from '../../rules/presets';
import { STANDARD_RULES, type RuleSet } from '../../rules/rule-set';
import { assetsIn, loadList } from '../../storage/word-lists';

export type NewList = Exclude<Compiled, Refused>;
export type OnListProgress = (share: number) => void;

function accepted(compiled: Compiled): NewList {
  if ('refusal' in compiled) throw new Error(compiled.refusal.message);
  return compiled;
}

const leavesFor = leavesFrom(assetsIn('engine'));

const load: LoadWords = async (name, rules) => {
  const list = await loadList(name);
  return [list, await leavesFor(rules, list)];
};

const graderFor = async (list: string, rules: RuleSet, seconds: number): Promise<Grader> =>
  new Grader(rules, ...(await load(list, rules)), { endgame: { seconds } });

export const workerJobs = {
  ...engineJobs(load),

  async compileList(
    file: File,
    tiles: string | undefined,
    report: OnListProgress,
  ): Promise<NewList> {
    // One byte past the limit is enough to have it refused.
    const bytes = new Uint8Array(await file.slice(0, LIMITS.wordListBytes + 1).arrayBuffer());
    const tileSet = tileSetNamed(tiles ?? '');
    return accepted(compileList(file.name, bytes, { tileSet, onProgress: report }));
  },

  downloadList: async (report: OnListProgress): Promise<NewList> =>
    accepted(await downloadWordnik((url, init) => fetch(url, init), report)),

  prepare: async (): Promise<void> => void (await leavesFor(STANDARD_RULES)),

  setPuzzle: async (list: string, game: CheckedGame, turn: number): Promise<Puzzle | undefined> =>
    puzzleAt(game, turn, await graderFor(list, game.rules, SEARCH_LIMITS.puzzleSeconds)),

  async judge(list: string, puzzle: Puzzle, move: Move): Promise<Ruling> {
    const grader = await graderFor(list, puzzle.position.rules, SEARCH_LIMITS.answerSeconds);
    return judgeAnswer(puzzle, move, grader);
  },
};
