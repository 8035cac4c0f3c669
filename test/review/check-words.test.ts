import { expect, test } from 'vitest';
import { findingMessage } from '../../lib/report/finding-text';
import { checkWords } from '../../lib/review/check-words';
import { audit, kinds } from '../support/games';
import { listOf } from '../support/word-lists';

const OWN = { ...listOf(['CAT', 'AT', 'TA', 'CATS']), name: 'CSW19', isOwn: true };
const CAT = '>Ada: ACT 8G CAT +10 10';
/** AT is valid, but its cross-words AA and TT are not in the list. */
const PHONY = ['>Bo: AT 9H AT +8 8', '>Ada: S -S +0 10'];
const check = (lines, list = OWN) => checkWords(audit(...lines), list);
const wordKinds = (game) => kinds(game).filter((kind) => /phony|withdrawn|challenge/.test(kind));

test('invalid cross-words are a phony and a missed challenge, and change no verdict', () => {
  const game = check(['#lexicon CSW2019', CAT, ...PHONY]);
  const phony = game.findings.find(({ kind }) => kind === 'phony');
  expect(findingMessage(phony, game)).toContain('AA and TT are not in the word list "CSW19"');
  expect(game.findings.at(-1)).toMatchObject({ kind: 'missed-challenge', player: 0, turn: 1 });
  expect(game.verdict).toEqual(audit(CAT, ...PHONY).verdict);
});

test('a withdrawn play is flagged only if it was valid', () => {
  expect(wordKinds(check([CAT, '>Ada: ACT -- -10 0']))).toEqual(['valid-withdrawn']);
  expect(wordKinds(check(['>Ada: ACT 8G TAC +10 10', '>Ada: ACT -- -10 0']))).toEqual([]);
});

test.each([
  ['an open list', [CAT, ...PHONY], { ...OWN, isOwn: false }],
  ['another edition', ['#lexicon CSW21', CAT, ...PHONY], OWN],
  ['a failed challenge', [CAT, PHONY[0], '>Bo: (challenge) +5 13'], OWN],
])('with %s, words are only not in the list', (_, lines, list) => {
  const game = check(lines, list);
  expect(wordKinds(game)).toEqual([]);
  expect(game.words.unlisted[1]).toEqual(['AA', 'TT']);
});

test('nothing rests on a board that a play is missing from', () => {
  const game = check([CAT, '>Bo: AT 8O AT +2 2', '>Ada: AT 9H AT +8 18']);
  expect(game.words.unlisted).toEqual([[], undefined, undefined]);
});

test('an English list does not judge a French game, though the alphabet is the same', () => {
  expect(check(['#lexicon ODS8', CAT]).bingos).toEqual({ searched: false, reason: 'no-word-list' });
});
