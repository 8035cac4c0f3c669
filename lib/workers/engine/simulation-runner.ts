/** What each simulation worker offers. */
import type { RankedMove } from '../../engine/move-ranker';
import { Simulator, type Batch, type KnownPosition } from '../../engine/simulation/simulator';
import type { Tally } from '../../engine/simulation/tally';
import { generatorFor } from '../../review/generators';
import type { RuleSet } from '../../rules/rule-set';
import { loadLeaveValues } from './leaves';
import type { StoredList } from '../../storage/list-store';
import { loadList } from '../../storage/word-lists';

/** Set as soon as it is asked for, so that a slow load for an earlier game cannot replace it. */
let simulator: Promise<Simulator>;

export const simulationRunner = {
  async prepare(rules: RuleSet, listName: string, lists: StoredList[]): Promise<void> {
    simulator = Promise.all([loadList(listName, lists), loadLeaveValues()]).then(
      ([list, leaves]) => new Simulator(generatorFor(rules, list, leaves)),
    );
    await simulator;
  },

  candidates: async (position: KnownPosition, count: number): Promise<RankedMove[]> =>
    (await simulator).candidates(position, count),

  playOut: async (batch: Batch): Promise<Tally> => (await simulator).playOut(batch),
};
