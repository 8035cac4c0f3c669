/** Small inputs after public bug reports against other programs. */
import { describe, expect, test } from 'vitest';
import { describeFinding } from '../../lib/report/finding-text';
import { audit, errors, kinds, totals } from '../support/games';

const CAT = '>Ada: ACHIRST 8G CAT +10 10';
const OUT = '>Ada: ACT 8G CAT +10 10';

describe('games with nothing wrong', () => {
  test.each([
    [
      'a bonus on the last play',
      [OUT, '>Ada: UNKNOWN (challenge) +5 15', '>Ada:  (DG) +8 23'],
      [23, 0],
    ],
    [
      'a final challenge with no rack',
      [OUT, '>Ada:  (challenge) +5 15', '>Ada: (Q) +20 35'],
      [35, 0],
    ],
    ['the single-value ending', [OUT, '>Ada: (DG) +4 14', '>Bo: DG (DG) -4 -4'], [14, -4]],
    ['a challenger penalty', [CAT, '>Bo: DEGNOSU (challenge) -10 -10'], [10, -10]],
    ['a time penalty', [OUT, '>Ada: (DG) +8 18', '>Bo: DG (time) -10 -10'], [18, -10]],
    ['a pass with no rack', [CAT, '>Bo:  - +0 0'], [10, 0]],
    ['a short rack', [CAT, '>Bo: S 8G ...S +6 6'], [10, 6]],
  ])('%s', (_, lines, expected) => {
    const game = audit(...lines);
    expect(game.findings).toEqual([]);
    expect(game.transcript.diagnostics).toEqual([]);
    expect(totals(game)).toEqual({ recorded: expected, corrected: expected });
  });
});

test('UNKNOWN is not a rack, and a bonus before the last line still ends the game', () => {
  const game = audit(OUT, '>Ada: UNKNOWN (challenge) +5 15', '>Ada:  (DG) +8 23');
  expect(game.turns[1].event.rack).toBeUndefined();
  expect(game.verdict.finished).toBe(true);
});

test('a short or missing rack is only partly known', () => {
  const { turns } = audit(CAT, '>Bo: S 8G ...S +6 6', '>Ada:  - +0 10');
  expect(turns.map(({ rack }) => rack.status)).toEqual(['complete', 'partial', 'partial']);
});

test('the deduction that Quackle drops is inferred, and labelled so', () => {
  const passes = Array(3).fill(['>Bo: DEGNOSU - +0 0', '>Ada: EHIORSU - +0 10']).flat();
  const game = audit(CAT, ...passes, '>Ada: EHIORSU (EHIORSU) +-10 0');
  expect(totals(game)).toEqual({ recorded: [0, 0], corrected: [0, -9] });
  expect(game.findings).toMatchObject([
    { kind: 'missing-deduction', severity: 'warning', player: 1 },
  ]);
  expect(describeFinding(game.findings[0], game).message).toContain('inferred');
});

test('a misscore before a bonus is one finding', () => {
  const game = audit('>Ada: ACHIRST 8G CAT +12 12', '>Ada: EHIORSU (challenge) +5 17');
  expect(game.findings).toMatchObject([{ kind: 'misscore', line: 3, recorded: 12, correct: 10 }]);
  expect(totals(game)).toEqual({ recorded: [17, 0], corrected: [15, 0] });
});

test('an extra 10 is a probable bonus', () => {
  const game = audit('>Ada: ACHIRST 8G CAT +20 20');
  expect(game.findings).toMatchObject([
    { kind: 'probable-bonus', severity: 'warning', correct: 10 },
  ]);
  expect(totals(game).corrected).toEqual([20, 0]);
});

test('a withdrawal written as -0 is a warning, and the centre doubles again', () => {
  const game = audit(CAT, '>Ada: ACHIRST -- -0 0', '>Bo: DEGNOSU 8G DOG +10 10');
  expect(game.findings).toMatchObject([{ kind: 'withdrawal', severity: 'warning' }]);
  expect(totals(game)).toEqual({ recorded: [0, 10], corrected: [0, 10] });
});

test('racks that do not follow each other are both doubtful', () => {
  const game = audit(
    '>Ada: AEINRST 8G RAT +6 6',
    '>Bo: DEGNOSU 8G ...S +4 4',
    '>Ada: BCFLMOW H7 W.B +8 14',
  );
  expect(kinds(game)).toEqual(['rack']);
  expect(describeFinding(game.findings[0], game).message).toContain('EINS');
  expect(game.turns.map(({ rack }) => rack.doubtful)).toEqual([true, false, true]);
});

test('an incomplete leftover is a warning', () => {
  const game = audit(OUT, '>Ada: (D) +8 18');
  expect(errors(game)).toEqual([]);
  expect(describeFinding(game.findings[0], game).message).toContain('only 4 of the 8');
  expect(totals(game).corrected).toEqual([18, 0]);
});

test('Polish letters are scored with Polish tiles, and a ? in a word is damage', () => {
  const game = audit('>Ada: AEKLOTŻ 8G ŻAL +16 16');
  expect([game.rules.tileSet.name, game.rulesBasis, game.findings]).toEqual([
    'polish',
    'inferred',
    [],
  ]);
  const damaged = audit(CAT, '>Bo: AEKLOT? 9G ?AL +16 16');
  expect(damaged.transcript.diagnostics).toMatchObject([
    { line: 4, message: expect.stringContaining('"?"') },
  ]);
  expect(errors(damaged)).toEqual([]);
});

test.each([
  ['AEINYRST', 'ANY'],
  ['AEI[NY]RST', 'A[NY]'],
])('the Catalan rack %s has seven tiles', (rack, word) => {
  const game = audit('#tile-distribution catalan', `>Ada: ${rack} 8G ${word} +22 22`);
  expect(game.findings).toEqual([]);
  expect(game.turns[0].rack.tiles).toHaveLength(7);
  expect(game.turns[0].play.placed).toHaveLength(2);
});

test('several notes on one turn are all kept', () => {
  const game = audit(
    CAT,
    '#note first thought',
    '#note second thought',
    'still the second',
    '>Bo: DEGNOSU 8G ...S +6 6',
  );
  expect(game.turns[0].event.notes).toEqual(['first thought', 'second thought\nstill the second']);
  expect(totals(game).corrected).toEqual([10, 6]);
});

test('nicknames keep their spaces and accents', () => {
  const game = audit(
    '#player1 Quill, Ada Quill, Ada',
    '#player2 Bø Bø Marsh',
    '>Quill, Ada: ACHIRST 8G CAT +10 10',
    '>Bø: DEGNOSU 8G ...S +6 6',
  );
  expect(game.transcript.players.map(({ name }) => name)).toEqual(['Quill, Ada', 'Bø Marsh']);
  expect(totals(game).corrected).toEqual([10, 6]);
});
