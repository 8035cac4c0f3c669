import { expect, test } from 'vitest';
import { shortMoveText } from '../../lib/report/move-text';
import { parseCoordinate } from '../../lib/rules/coordinate';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { BLANK } from '../../lib/rules/tiles';
import { tilesOf } from '../support/word-lists';

test.each([
  ['8F', [110, 111, 113], '8F Wo.D'],
  ['H6', [82, 97, 127], 'H6 Wo.D'],
  ['9F', [125, 126, 127, 128], '9F WoRD'],
])('a play at %s has dots for board tiles, and blanks in lower case', (position, squares, text) => {
  const placed = squares.map((square) => ({ square }));
  const play = { kind: 'play', position: parseCoordinate(position), word: tilesOf('WoRD'), placed };
  expect(shortMoveText(play, STANDARD_RULES)).toBe(text);
});

test('an exchange lists its tiles', () => {
  const move = { kind: 'exchange', tiles: [...tilesOf('AB'), BLANK] };
  expect(shortMoveText(move, STANDARD_RULES)).toBe('-AB?');
});
