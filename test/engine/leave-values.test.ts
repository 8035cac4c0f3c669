import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { leaveCount, loadLeaves, packLeaves } from '../../lib/engine/leave-values';
import { forEachSet, indexOfSorted, setsUpTo, sortedTiles } from '../../lib/engine/multiset-index';
import { leavesFrom } from '../../lib/review/choose-leaves';
import { presetNamed } from '../../lib/rules/presets';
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

test.each([
  ['fine', 0.25],
  ['compact', 5],
])('%s values come back within %d points', async (packing, most) => {
  const values = new Float32Array(leaveCount(12)).map((_, index) => (index % 1000) / 300);
  const unpacked = await loadLeaves('test', 12, async () => packLeaves(values, 12, packing));
  expect(unpacked.findIndex((value, index) => Math.abs(value - values[index]) > most)).toBe(-1);
});

test.each([[[]], [[1, 2, 3]], [[9, 120, 156]]])('a damaged file is refused: %j', async (bytes) => {
  const read = async () => Uint8Array.from(bytes);
  await expect(loadLeaves('test', 27, read)).rejects.toThrow(/damaged/);
});

test.each(['standard', 'words-with-friends', 'crossplay'])(
  'the %s values agree with what every player knows',
  async (name) => {
    const leaves = await shippedLeaves(presetNamed(name).rules);
    const worth = (text) =>
      leaves[indexOfSorted(sortedTiles(readRack(text, ENGLISH_TILES).tiles), 27)];
    const bestFirst = ['??', '?', 'ERS', 'S', 'E', 'Q', 'III', 'UUVVW'];
    expect(bestFirst.toSorted((a, b) => worth(b) - worth(a))).toEqual(bestFirst);
    expect(worth('QU')).toBeGreaterThan(worth('Q') + worth('U'));
    expect(leaves[0]).toBe(0);
    expect(leaves.every(Number.isFinite)).toBe(true);
  },
);

test('only the values that a game needs are read, and only once', async () => {
  const asked = [];
  const leavesFor = leavesFrom((file) => (asked.push(file), readFile(`public/engine/${file}`)));
  const [crossplay, french] = ['crossplay', 'french'].map((name) => presetNamed(name).rules);
  expect((await leavesFor(crossplay)) === (await leavesFor(structuredClone(crossplay)))).toBe(true);
  expect([await leavesFor(french), await leavesFor({ ...crossplay, rackSize: 8 })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(asked).toEqual(['crossplay.leaves']);
});
