/** The rows of NASPA's and WESPA's rule books that bear on results and not on play. */
import { expect, test } from 'vitest';
import { RULE_TEXT } from '../../components/reference/rule-text';
import { ranking } from '../support/results';

test.each([
  ["NASPA's bye is a win by 50", 50, '1 Ann 1-0 50'],
  ["NASPA's no-show is a loss by 50", -50, '1 Ann 0-1 -50'],
  ["WESPA's no-show gives the opponent a win by 100", 100, '1 Ann 1-0 100'],
])('%s', (_, spread, row) => {
  expect(ranking({ 'a.t': `Ann 1500 0; ${spread}\n` })).toEqual([row]);
});

test('the reference gives the margins within which each allows a recount', () => {
  const text = RULE_TEXT.recounts.join(' ');
  expect(text).toMatch(/NASPA[^.]* any margin/);
  expect(text).toMatch(/WESPA[^.]* 20 points or less/);
  expect(text).toMatch(/signed, errors stand/);
});
