/** Which leave values go with a game: its word list's own, else those that ship, else none. */
import { leaveCount, loadLeaves, type LeaveValues } from '../engine/leave-values';
import { FULL_RACK, indexTerms } from '../engine/multiset-index';
import { forEachLeave } from '../lexicon/leave-file';
import type { WordList } from '../lexicon/word-list';
import type { RuleSet } from '../rules/rule-set';
import { CROSSPLAY_TILES, ENGLISH_TILES, FRIENDS_TILES, TILE_SETS } from '../rules/tile-sets';
import { areSameTiles, type TileSet } from '../rules/tiles';

/** The same rules and list give the same values each time. */
export type LeavesFor = (rules: RuleSet, list?: WordList) => Promise<LeaveValues | undefined>;

type Loaded = Map<TileSet, Promise<LeaveValues | undefined>>;

export const TRAINED_TILES = [ENGLISH_TILES, FRIENDS_TILES, CROSSPLAY_TILES];

export const leavesFileOf = ({ name }: TileSet): string => `${name}.leaves`;

/** `readAsset` is given the name of a file in public/engine/, once, when a game needs it. */
export function leavesFrom(readAsset: (fileName: string) => Promise<Uint8Array>): LeavesFor {
  const shipped: Loaded = new Map();
  const own = new WeakMap<WordList, Loaded>();
  return async (rules, list) => {
    // Values say nothing about other tiles than those that they were trained with.
    const tiles = TILE_SETS.find((set) => areSameTiles(set, rules.tileSet));
    if (!tiles || rules.rackSize !== FULL_RACK) return undefined;
    if (list?.readLeaves) {
      const loaded: Loaded = own.get(list) ?? new Map();
      own.set(list, loaded);
      const values = await once(loaded, tiles, () => ownLeaves(list, tiles));
      if (values) return values;
    }
    if (!TRAINED_TILES.includes(tiles)) return undefined;
    const kinds = tiles.letters.length;
    return once(shipped, tiles, () => loadLeaves(leavesFileOf(tiles), kinds, readAsset));
  };
}

/** A load that fails is tried again. */
function once(
  loaded: Loaded,
  tiles: TileSet,
  load: () => Promise<LeaveValues | undefined>,
): Promise<LeaveValues | undefined> {
  const leaves = loaded.get(tiles) ?? load();
  loaded.set(tiles, leaves);
  leaves.catch(() => loaded.delete(tiles));
  return leaves;
}

async function ownLeaves(list: WordList, tileSet: TileSet): Promise<LeaveValues | undefined> {
  const file = await list.readLeaves?.();
  if (file?.tileSet !== tileSet.name) return undefined;
  const kinds = tileSet.letters.length;
  const [values, terms] = [new Float32Array(leaveCount(kinds)), indexTerms(kinds)];
  forEachLeave(file, tileSet, (tiles, size, value) => {
    let index = 0;
    for (let at = 0; at < size; at++) index += terms[at * kinds + tiles[at]];
    values[index] = value;
  });
  return values;
}
