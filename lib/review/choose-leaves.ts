/** Which leave values go with a game. Without any, its moves are ranked by score. */
import { loadLeaves, type LeaveValues } from '../engine/leave-values';
import { FULL_RACK } from '../engine/multiset-index';
import type { WordList } from '../lexicon/word-list';
import type { RuleSet } from '../rules/rule-set';
import { ENGLISH_TILES } from '../rules/tile-sets';
import { areSameTiles, type TileSet } from '../rules/tiles';

/** The same list and rules give the same values each time. */
export type LeavesFor = (rules: RuleSet, list?: WordList) => Promise<LeaveValues | undefined>;

/** Values say nothing about tiles other than those that they were trained with. */
const TRAINED_TILES = [ENGLISH_TILES];

export const leavesFileOf = ({ name }: TileSet): string => `${name}.leaves`;

/** `readAsset` is given the name of a file in public/engine/, once, when a game needs it. */
export function leavesFrom(readAsset: (fileName: string) => Promise<Uint8Array>): LeavesFor {
  const shipped = new Map<TileSet, Promise<LeaveValues>>();
  return async ({ tileSet, rackSize }) => {
    const trained = TRAINED_TILES.find((each) => areSameTiles(each, tileSet));
    if (!trained || rackSize !== FULL_RACK) return undefined;
    const leaves =
      shipped.get(trained) ?? loadLeaves(leavesFileOf(trained), trained.letters.length, readAsset);
    shipped.set(trained, leaves);
    leaves.catch(() => shipped.delete(trained));
    return leaves;
  };
}
