/**
 * Numbers every set of tiles up to a rack's size, with no gaps: smaller sets come first. A set's
 * number is a sum with one term for each tile, taken in rising order. `kinds` is how many kinds of
 * tile there are, the blank included.
 */
import type { Tile } from '../rules/tiles';

export const FULL_RACK = 7;

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** How many sets have at most `size` tiles. */
export const setsUpTo = (size: number, kinds: number): number => choose(kinds + size, size);

const termsByKinds: Int32Array[] = [];

/** At `before * kinds + tile`: what a tile adds to the number of the `before` tiles ahead of it. */
export function indexTerms(kinds: number): Int32Array {
  return (termsByKinds[kinds] ??= new Int32Array(FULL_RACK * kinds).map((_, at) => {
    const before = Math.floor(at / kinds);
    return choose(kinds + before - 1, before) + choose((at % kinds) + before, before + 1);
  }));
}

export const sortedTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);

export function indexOfSorted(tiles: readonly Tile[], kinds: number): number {
  const terms = indexTerms(kinds);
  let index = 0;
  for (let at = 0; at < tiles.length; at++) index += terms[at * kinds + tiles[at]];
  return index;
}

/** Visits the sets of one size in order. `tiles` is sorted, and is reused between visits. */
export function forEachSet(
  size: number,
  kinds: number,
  visit: (tiles: Tile[], index: number) => void,
): void {
  const tiles = new Array<Tile>(size).fill(0);
  for (let index = indexOfSorted(tiles, kinds), end = setsUpTo(size, kinds); index < end; index++) {
    visit(tiles, index);
    let at = 0;
    while (at < size - 1 && tiles[at] === tiles[at + 1]) tiles[at++] = 0;
    if (at < size) tiles[at]++;
  }
}
