import { expect, test } from 'vitest';
import { indexOfSorted, sortedTiles } from '../../lib/engine/multiset-index';
import { bingoChances } from '../../scripts/leaves/bingo-chances';
import { deriveLeaves } from '../../scripts/leaves/derive-leaves';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { readRack } from '../../lib/rules/tile-text';
import { listOf, tilesOf } from '../support/word-lists';

const indexOf = (text) => indexOfSorted(sortedTiles(readRack(text, ENGLISH_TILES).tiles), 27);

test('a leave is worth the mean of the racks that it draws to', () => {
  const [z] = tilesOf('Z');
  const leaves = deriveLeaves(ENGLISH_TILES, (rack) => (rack.at(-1) === z ? 100 : 0));
  expect(leaves[indexOf('Z')]).toBeCloseTo(100 - 7, 3);
  expect(leaves[indexOf('AEE')]).toBeCloseTo(400 / 97 - 7, 3);
  expect(leaves[indexOf('ZZ')]).toBeNaN();
});

test("a rack's bingos are counted once each, with blanks and through letters", () => {
  const { sevens, eights } = bingoChances(
    listOf(['LETTERS', 'SETTLER', 'TRESTLES']).graph,
    ENGLISH_TILES,
  );
  const racks = ['LETTERS', 'LE?TERS', 'LE??ERS', 'LETTERZ'];
  expect(racks.map((rack) => sevens[indexOf(rack)])).toEqual([2, 2, 2, 0]);
  expect([eights[indexOf('LETTERS')], eights[indexOf('TRSTLES')]]).toEqual([4, 12]);
});
