/** A leave is worth the mean value of the racks that it draws to, less the mean of all racks. */
import { leaveCount, type LeaveValues } from '../../lib/engine/leave-values';
import { forEachSet, FULL_RACK } from '../../lib/engine/multiset-index';
import { tileSetSize, type Tile, type TileSet } from '../../lib/rules/tiles';
import { indexOfSorted, indexTerm, setsUpTo, TILE_KINDS } from './english-sets';

function isPossible(tiles: readonly Tile[], { counts }: TileSet): boolean {
  for (let at = 0; at < tiles.length; at++) {
    const beyond = at + counts[tiles[at]];
    if (beyond < tiles.length && tiles[beyond] === tiles[at]) return false;
  }
  return true;
}

function meanAfterDraw(values: Float32Array, tiles: readonly Tile[], tileSet: TileSet): number {
  // The index of the tiles held, with room left for the drawn one at `place`.
  let others = tiles.reduce((sum, tile, at) => sum + indexTerm(tile, at + 1), 0);
  let total = 0;
  for (let drawn = 0, place = 0; drawn < TILE_KINDS; drawn++) {
    let left = tileSet.counts[drawn];
    for (; place < tiles.length && tiles[place] === drawn; place++, left--) {
      others += indexTerm(drawn, place) - indexTerm(drawn, place + 1);
    }
    if (left > 0) total += left * values[others + indexTerm(drawn, place)];
  }
  return total / (tileSetSize(tileSet) - tiles.length);
}

/** `valueOfRack` is given sorted tiles. A leave that the bag cannot supply gets NaN. */
export function deriveLeaves(
  tileSet: TileSet,
  valueOfRack: (rack: readonly Tile[]) => number,
): LeaveValues {
  const values = new Float32Array(setsUpTo(FULL_RACK)).fill(NaN);
  for (let size = FULL_RACK; size >= 0; size--) {
    forEachSet(size, TILE_KINDS, (tiles, index) => {
      if (!isPossible(tiles, tileSet)) return;
      values[index] =
        size === FULL_RACK ? valueOfRack(tiles) : meanAfterDraw(values, tiles, tileSet);
    });
  }
  const meanRack = values[indexOfSorted([])];
  return values.subarray(0, leaveCount(TILE_KINDS)).map((value) => value - meanRack);
}
