import { expect, test } from 'vitest';
import { leaveCount, loadLeaves, packLeaves } from '../../lib/engine/leave-values';
import { forEachSet, indexOfSorted, setsUpTo, sortedTiles } from '../../lib/engine/multiset-index';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { readRack } from '../../lib/rules/tile-text';
import { shippedLeaves } from '../support/leaves';

test.each([27, 33])('sets of %i kinds of tile are numbered without gaps or repeats', (kinds) => {
  const indexes = [];
  for (const size of [0, 1, 2, 3]) {
    forEachSet(size, kinds, (tiles) => indexes.push(indexOfSorted(tiles, kinds)));
  }
  expect(indexes).toEqual(Array.from({ length: setsUpTo(3, kinds) }, (_, index) => index));
  expect(indexOfSorted(new Array(6).fill(kinds - 1), kinds)).toBe(leaveCount(kinds) - 1);
});

test('packed values come back within a quarter of a point', async () => {
  const values = new Float32Array(leaveCount(12)).map((_, index) => (index % 1000) / 300);
  const unpacked = await loadLeaves('test', 12, async () => packLeaves(values, 12));
  expect(unpacked.findIndex((value, index) => Math.abs(value - values[index]) > 0.25)).toBe(-1);
});

test.each([[[]], [[1, 2, 3]], [[9, 120, 156]]])('a damaged file is refused: %j', async (bytes) => {
  const read = async () => Uint8Array.from(bytes);
  await expect(loadLeaves('test', 27, read)).rejects.toThrow(/damaged/);
});

test('the shipped values agree with what every player knows', async () => {
  const leaves = await shippedLeaves();
  const worth = (text) =>
    leaves[indexOfSorted(sortedTiles(readRack(text, ENGLISH_TILES).tiles), 27)];
  const bestFirst = ['??', '?', 'ERS', 'S', 'E', 'Q', 'III', 'UUVVW'];
  expect(bestFirst.toSorted((a, b) => worth(b) - worth(a))).toEqual(bestFirst);
  expect(worth('QU')).toBeGreaterThan(worth('Q') + worth('U'));
  expect(leaves[0]).toBe(0);
  expect(leaves.every(Number.isFinite)).toBe(true);
});
