import { expect, test } from 'vitest';
import { allTiles } from '../../../lib/engine/bag';
import { toEndgame } from '../../../lib/engine/endgame/endgame';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { subtractTiles } from '../../../lib/rules/tiles';
import { readCgp } from '../../support/cgp';
import { rulesNamed } from '../../support/rules';
import { tilesOf } from '../../support/word-lists';

/** Every tile but those of `offBoard` is on the board. */
function positionWith(offBoard, own, other) {
  const { left } = subtractTiles(allTiles(STANDARD_RULES.tileSet), tilesOf(offBoard));
  const squares = left.map((tile) => STANDARD_RULES.tileSet.letters[tile].replace('?', 'a'));
  const rows = squares.join('').padEnd(225, '.').match(/.{15}/g);
  return readCgp(`${rows.join('/').replace(/\.+/g, (run) => String(run.length))} ${own}/${other}`);
}

test('a missing rack is the unseen tiles', () => {
  const { racks } = toEndgame(positionWith('ABCDEFGHI', 'AB', ''));
  expect(racks).toEqual([tilesOf('AB'), tilesOf('CDEFGHI')]);
});

test.each([
  ['ABCDEFGHIJ', 'AB', '', { cause: 'bag-not-empty', tilesInBag: 1 }],
  ['ABCDE', 'AB', 'C', { cause: 'bag-not-empty', tilesInBag: 2 }],
  ['AB', 'AB', '', { cause: 'game-over' }],
  ['AB', '', 'AB', { cause: 'no-rack' }],
])('with %s left, %s/%s is no endgame', (offBoard, own, other, problem) => {
  expect(toEndgame(positionWith(offBoard, own, other))).toEqual(problem);
});

test('rules with a last round are refused', () => {
  const position = positionWith('AB', 'A', 'B');
  expect(toEndgame({ ...position, rules: rulesNamed('crossplay') })).toEqual({
    cause: 'last-round',
  });
});
