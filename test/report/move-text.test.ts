import { expect, test } from 'vitest';
import { exchangeText, playText } from '../../lib/report/move-text';
import { parsePosition } from '../../lib/rules/position';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { BLANK } from '../../lib/rules/tiles';
import { tilesOf } from '../support/word-lists';

test.each([
  ['8F', '8F Wo.D'],
  ['H6', 'H6 Wo.D'],
  ['9F', '9F WoRD'],
])('a play at %s has dots for board tiles, and blanks in lower case', (position, text) => {
  const onBoard = [{ square: 112, tile: tilesOf('R')[0] }];
  const play = { position: parsePosition(position), word: tilesOf('WoRD') };
  expect(playText(play, onBoard, STANDARD_RULES)).toBe(text);
});

test('an exchange lists its tiles', () => {
  expect(exchangeText([...tilesOf('AB'), BLANK], STANDARD_RULES.tileSet)).toBe('-AB?');
});
