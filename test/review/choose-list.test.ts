import { expect, test } from 'vitest';
import { chooseList } from '../../lib/review/choose-list';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';

test.each([
  ['NWL23', 'international', 'north-american'],
  ['twl06', undefined, 'north-american'],
  ['OTCWL2014', undefined, 'north-american'],
  ['OWL2', undefined, 'north-american'],
  ['CSW2019', 'north-american', 'international'],
  ['SOWPODS', 'north-american', 'international'],
  ['ECWL', 'north-american', 'north-american'],
  ['', 'north-american', 'north-american'],
  ['', undefined, 'international'],
])('#lexicon %j with the preference %s gives %s', (value, preferred, expected) => {
  const transcript = { pragmas: [{ name: 'lexicon', value, after: 0 }] };
  expect(chooseList(transcript, ENGLISH_TILES, [], preferred)).toBe(expected);
});
