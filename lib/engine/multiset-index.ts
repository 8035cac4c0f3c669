/**
 * Numbers every set of English tiles up to a rack's size, with no gaps: smaller sets come first.
 * A set's number is a sum with one term for each tile, taken in rising order.
 */
import { ENGLISH_TILES } from '../rules/tile-sets';
import type { Tile } from '../rules/tiles';

export const TILE_KINDS = ENGLISH_TILES.letters.length;
export const FULL_RACK = 7;

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** How many sets have at most `size` tiles. */
export const setsUpTo = (size: number): number => choose(TILE_KINDS + size, size);

const TERMS = new Int32Array(FULL_RACK * TILE_KINDS).map((_, at) => {
  const before = Math.floor(at / TILE_KINDS);
  return choose(TILE_KINDS + before - 1, before) + choose((at % TILE_KINDS) + before, before + 1);
});

/** What a tile adds to the number of the `before` tiles that sort ahead of it. */
export const indexTerm = (tile: Tile, before: number): number => TERMS[before * TILE_KINDS + tile];

export const sortedTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);

export function indexOfSorted(tiles: readonly Tile[]): number {
  let index = 0;
  for (let at = 0; at < tiles.length; at++) index += indexTerm(tiles[at], at);
  return index;
}

/** Visits the sets of one size in order. `tiles` is sorted, and is reused between visits. */
export function forEachSet(size: number, visit: (tiles: Tile[], index: number) => void): void {
  const tiles = new Array<Tile>(size).fill(0);
  for (let index = indexOfSorted(tiles), end = setsUpTo(size); index < end; index++) {
    visit(tiles, index);
    let at = 0;
    while (at < size - 1 && tiles[at] === tiles[at + 1]) tiles[at++] = 0;
    if (at < size) tiles[at]++;
  }
}
