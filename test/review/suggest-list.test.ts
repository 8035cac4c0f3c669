import { describe, expect, test } from 'vitest';
import { checkGame } from '../../lib/analysis/check';
import { refill } from '../../lib/engine/bag';
import { Random } from '../../lib/engine/random';
import { describeSuggestion } from '../../lib/report/word-text';
import { FAMILIES } from '../../lib/review/choose-list';
import { suggestList } from '../../lib/review/suggest-list';
import { summariseGame } from '../../lib/tournament/game-summary';
import { corpusBytes, corpusRows, hasCorpus } from '../support/corpus';
import { gcg, readOne } from '../support/games';
import { listOf, listSource } from '../support/word-lists';

const lists = listSource();
const evidenceOf = async (input, choices = {}) =>
  summariseGame(await checkGame(readOne(input), { lists, weighsGuess: true, ...choices }))
    .listEvidence;
const game = (words, internationalOnly = [], challengedOff = []) => ({
  words,
  internationalOnly,
  challengedOff,
});

const ZO = '>Ada: OZ 8G ZO +22 22';
const AX = '>Ada: AX 8G AX +18 18';

test.each([
  ['an international word', [ZO], game(1, ['ZO'])],
  ['a word of both lists', [AX], game(1)],
  ['a word of neither list', ['>Ada: XZ 8G ZX +36 36'], game(0)],
  ['a long word, which the open list cannot judge', ['>Ada: ADIQ 8G QAID +28 28'], game(0)],
  ['an international word that came off', [ZO, '>Ada: OZ -- -22 0'], game(0, [], ['ZO'])],
  ['a word of both lists that came off', [AX, '>Ada: AX -- -18 0'], game(0)],
])('the evidence of %s', async (_, lines, evidence) => {
  expect(await evidenceOf(gcg(...lines))).toEqual(evidence);
});

test("the user's North American list judges words of any length", async () => {
  const own = listSource({ ...listOf(['AX']), name: 'NWL23' });
  const evidence = await evidenceOf(gcg('>Ada: INQ 8G QIN +24 24'), { lists: own });
  expect(evidence).toEqual(game(1, ['QIN']));
});

test('a game whose list is known, or is not English, gives no evidence', async () => {
  expect(await evidenceOf(gcg('#lexicon CSW21', ZO))).toBeUndefined();
  expect(await evidenceOf(gcg('#lexicon ODS8', ZO))).toBeUndefined();
  expect(await evidenceOf(gcg(ZO), { list: 'international' })).toBeUndefined();
  expect(await evidenceOf(gcg(ZO), { weighsGuess: false })).toBeUndefined();
});

test.each([
  [[undefined, game(0)], undefined, 'do not show which list'],
  [
    [game(14, ['ZO', 'CH']), game(12, ['ZO', 'GU', 'EE', 'OO'])],
    'international',
    /^ZO, CH, GU and 2 more stayed on the board, which North America does not allow\.$/,
  ],
  [[game(3)], 'north-american', /3 words .* none is international only\. That is little to go on/],
  [[game(2, [], ['ZO'])], 'north-american', /^ZO came off the board/],
  // One stray game does not outvote the rest.
  [
    [game(15, ['ZO', 'CH', 'GU', 'EE', 'OO']), ...Array(5).fill(game(15))],
    'north-american',
    /90 words .* just 5 are international only \(ZO, CH, GU and 2 more\)\.$/,
  ],
])('a suggestion comes with its reason (%#)', (evidence, family, reason) => {
  const suggestion = suggestList(evidence);
  expect(suggestion?.family).toBe(family);
  expect(describeSuggestion(suggestion)).toMatch(reason);
});

describe.skipIf(!hasCorpus)('real games whose event is known', () => {
  test.each(FAMILIES)('19 in 20 batches of ten %s games are told so', async (family) => {
    const rows = corpusRows('games', 'word-lists.tsv').filter(({ list }) => list === family);
    const evidence = await Promise.all(
      rows.map(({ file }) => evidenceOf(corpusBytes('games', file))),
    );
    const random = new Random(1);
    const shareRight = (size) => {
      const batches = Array.from({ length: 1000 }, () => refill([], [...evidence], size, random));
      return batches.filter((batch) => suggestList(batch)?.family === family).length / 1000;
    };
    expect(shareRight(10)).toBeGreaterThanOrEqual(0.95);
  });
});
