/** The shipped leave values, for workers: unpacking them would stall a page. */
import { loadLeaves, type LeaveValues } from '../../engine/leave-values';
import type { WordList } from '../../lexicon/word-list';
import type { CheckedGame } from '../../review/checked-game';
import type { CheckSettings } from '../../storage/stamp';
import { assetsIn } from '../../storage/read-asset';
import { listFor, loadList } from '../../storage/word-lists';

let loaded: Promise<LeaveValues> | undefined;

export function loadLeaveValues(): Promise<LeaveValues> {
  if (!loaded) {
    loaded = loadLeaves(assetsIn('engine'));
    loaded.catch(() => (loaded = undefined));
  }
  return loaded;
}

/** What grading the game's moves takes. */
export const listAndLeaves = (
  { transcript, rules, listBasis }: CheckedGame,
  settings: CheckSettings,
): Promise<[WordList, LeaveValues, rivals: WordList[]]> =>
  Promise.all([
    listFor(transcript, rules, settings),
    loadLeaveValues(),
    Promise.all((listBasis?.rivals ?? []).map((name) => loadList(name, settings.lists))),
  ]);
