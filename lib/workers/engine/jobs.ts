/** What each engine worker offers: all the work that is long enough to need cancelling. */
import { engineJobs } from '../../analysis/grade';
import type { Move } from '../../game/move';
import { compileList, type Compiled } from '../../lexicon/compile-list';
import { surveyLeaves, type SurveyedLeaves } from '../../lexicon/leave-file';
import type { Refused } from '../../lexicon/list-words';
import { downloadWordnik } from '../../lexicon/wordnik';
import { LIMITS } from '../../record/limits';
import type { CheckedGame } from '../../review/checked-game';
import { judgeAnswer, type Ruling } from '../../review/practice/judge';
import { puzzleAt, type Puzzle } from '../../review/practice/puzzle';
import { tileSetNamed } from '../../rules/presets';
import { STANDARD_RULES } from '../../rules/rule-set';
import { leavesFor, loadList, loadWords } from '../../storage/word-lists';

export type NewList = Exclude<Compiled, Refused>;
export type OnListProgress = (share: number) => void;

function accepted<Read extends object>(read: Read | Refused): Read {
  if ('refusal' in read) throw new Error(read.refusal.message);
  return read;
}

/** One byte past the limit is enough to have it refused. */
const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, LIMITS.wordListBytes + 1).arrayBuffer());

export const workerJobs = {
  ...engineJobs(loadWords),

  async compileList(
    file: File,
    tiles: string | undefined,
    report: OnListProgress,
  ): Promise<NewList> {
    const tileSet = tileSetNamed(tiles ?? '');
    return accepted(compileList(file.name, await bytesOf(file), { tileSet, onProgress: report }));
  },

  surveyLeaves: async (file: File): Promise<SurveyedLeaves> =>
    accepted(surveyLeaves(file.name, await bytesOf(file))),

  downloadList: async (report: OnListProgress): Promise<NewList> =>
    accepted(await downloadWordnik((url, init) => fetch(url, init), report)),

  /** Loads what most games need, while the game is still being read. */
  prepare: async (): Promise<void> => void (await leavesFor(STANDARD_RULES)),

  setPuzzle: async (list: string, game: CheckedGame, turn: number): Promise<Puzzle | undefined> =>
    puzzleAt(game, turn, await loadList(list)),

  judge: async (list: string, puzzle: Puzzle, move: Move): Promise<Ruling | undefined> =>
    judgeAnswer(puzzle, move, await loadList(list)),
};
