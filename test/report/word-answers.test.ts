import { expect, test } from 'vitest';
import { tilesOfLanguage } from '../../lib/lexicon/languages';
import { describeWordError, wordArithmetic } from '../../lib/report/word-text';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { scoreWord } from '../../lib/report/word-answers';

const score = (word, set = ENGLISH_TILES) => scoreWord(word, set);

test.each(
  Object.entries({
    QI: 11,
    ZA: 11,
    XI: 9,
    OX: 9,
    AX: 9,
    EX: 9,
    JO: 9,
    KA: 6,
    AA: 2,
    QUIZ: 22,
    JAZZ: 19,
    SCRABBLE: 14,
    scRabble: 14,
    RECALCITRANCE: 16,
    'RECAL?ITRANCE': 16,
    ZZZ: 10,
    ZIGZAGGING: 20,
    '??': 0,
  }),
)('%s is worth %i', (word, points) => {
  expect(score(word).score).toBe(points);
});

test.each([
  ['KNICKKNACK', 'needs 3 blanks, and the set has 2. It has too few of K'],
  ['PIZZAZZ', 'too few of Z'],
  ['???', 'needs 3 blanks'],
  ['ABCDEFGHIJKLMNOP', '16 tiles'],
  ['A1', '"1"'],
  ['A.', '"."'],
  ['straße', '"ß"'],
  [' ', 'at least one letter'],
])('%s is an error that says why', (word, reason) => {
  expect(describeWordError(score(word).error)).toContain(reason);
});

test('the tiles show which had to be blanks', () => {
  expect(wordArithmetic(score('jazz?'))).toBe('J8 + A1 + Z10 + z0 + ?0 = 19');
  expect(score('jazz?').forcedBlanks).toEqual(['Z']);
});

test('any tile set can be used', () => {
  expect(wordArithmetic(score('Churro', tilesOfLanguage('spanish')))).toBe(
    'CH5 + U1 + RR8 + O1 = 15',
  );
  expect(score('QI', tilesOfLanguage('swedish')).forcedBlanks).toEqual(['Q']);
});
