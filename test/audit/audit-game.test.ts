import { describe, expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { describeFinding } from '../../lib/report/finding-text';
import { describeVerdict } from '../../lib/report/verdict-text';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { audit, auditText, edited, errors, gcg, kinds, totals } from '../support/games';

const CAT = '>Ada: ACHIRST 8G CAT +10 10';
const messages = (game) => game.findings.map((finding) => describeFinding(finding, game).message);

test('the sample has one slip, which changes the winner', () => {
  const game = auditText(SAMPLE_GAME);
  expect(game.findings).toMatchObject([{ kind: 'misscore', recorded: 97, correct: 73 }]);
  expect(describeVerdict(game)).toEqual({
    tone: 'bad',
    headline: '1 error changes the winner: Bo wins 375–353.',
    details: ['As recorded, Ada wins 377–375.'],
  });
});

describe('causes', () => {
  test.each([
    [[CAT, '>Bo: 9G AH +6 6'], 'missed-cross-word', 'The cross-words CA and AH were not counted.'],
    [['>Ada: 8G CAT +5 5'], 'missed-premium', 'The double word at H8 was missed.'],
    [[CAT, '>Bo: 9G AH +15 15'], 'missed-premium', 'The double letter at G9 was missed in AH.'],
    [
      [CAT, '>Bo: 8G ...S +12 12'],
      'reused-premium',
      'The double word at H8 was counted again, though already covered.',
    ],
    [['>Ada: 8G cAT +10 10'], 'blank-counted', 'The blank was counted as a C.'],
    [['>Ada: 8H RETAINS +16 16'], 'missed-bingo-bonus', 'The 50-point bingo bonus was left out.'],
    [
      ['>Ada: 8H RETAIN +64 64'],
      'unearned-bingo-bonus',
      'The 50-point bingo bonus was added, though the rack was not used up.',
    ],
    [['>Ada: 8G ZAX +83 83'], 'swapped-digits', 'Two digits were swapped.'],
    [
      ['>Ada: 8G COD +18 18'],
      'wrong-premium',
      'The double word at H8 was counted as a triple word.',
    ],
    [['>Ada: 8G CAT +4 4'], 'missed-tile', 'The C was not counted.'],
  ])('%j is a %s', (lines, code, sentence) => {
    const game = audit(...lines);
    expect(kinds(game)).toEqual(['misscore']);
    expect(game.findings[0].causes.map((cause) => cause.code)).toContain(code);
    expect(describeFinding(game.findings[0], game).causes).toContain(sentence);
  });

  test('none is offered when none fits', () => {
    expect(audit('>Ada: 8G CAT +37 37').findings).toMatchObject([{ kind: 'misscore', causes: [] }]);
  });

  test('the arithmetic is shown word by word', () => {
    const game = audit(CAT, '>Bo: 9G AH +15 15');
    expect(describeFinding(game.findings[0], game).arithmetic).toEqual([
      { label: 'AH', working: 'A1×2 + H4', points: 6 },
      { label: 'CA', working: 'C3 + A1×2', points: 5 },
      { label: 'AH', working: 'A1 + H4', points: 5 },
    ]);
  });
});

describe('one slip is one finding', () => {
  const game = (second, third) =>
    audit(CAT, '>Bo: - +0 0', `>Ada: 8G ...S ${second}`, '>Bo: - +0 0', `>Ada: 8F S.... ${third}`);
  test.each([
    ['a wrong total carried on', '+6 17', '+7 24', 'misaddition', 24],
    ['a wrong total written once', '+6 61', '+7 23', 'misaddition', 23],
    ['a wrong score carried on', '+8 18', '+7 25', 'misscore', 25],
    ['a wrong score beside the right total', '+9 16', '+7 23', 'misscore', 23],
    ['a wrong score put right later', '+8 18', '+7 23', 'misscore', 23],
  ])('%s', (_, second, third, kind, recorded) => {
    expect(game(second, third).findings).toMatchObject([{ kind, line: 5 }]);
    expect(totals(game(second, third))).toEqual({ recorded: [recorded, 0], corrected: [23, 0] });
  });

  test('but two slips are two', () => {
    expect(kinds(game('+8 18', '+7 26'))).toEqual(['misscore', 'misaddition']);
  });
});

describe('illegal plays', () => {
  test.each([
    [['>Ada: 8N CAT +11 11'], 'off-board'],
    [['>Ada: 1A CAT +15 15'], 'misses-start'],
    [['>Ada: 8H A +2 2'], 'single-letter'],
    [['>Ada: 8A ABCDEFGH +99 99'], 'too-many-tiles'],
    [[CAT, '>Bo: 8G DOG +99 99'], 'square-taken'],
    [[CAT, '>Bo: 9G D.G +99 99'], 'square-empty'],
    [[CAT, '>Bo: 8G ... +5 5'], 'no-tiles'],
    [[CAT, '>Bo: 1A DOG +99 99'], 'disconnected'],
    [[CAT, '>Bo: 9G A% +9 9'], 'unknown-letter'],
  ])('%j is %s', (lines, reason) => {
    const game = audit(...lines);
    expect(game.findings).toMatchObject([
      { kind: 'illegal-play', severity: 'error', fault: { reason } },
    ]);
    expect(messages(game)[0]).toContain('cannot be played as written');
  });

  test('one that is withdrawn does no harm', () => {
    const game = audit(CAT, '>Bo: 1A DOG +15 15', '>Bo: -- -15 0', '>Ada: 8G ...S +7 17');
    expect(game.findings).toMatchObject([{ kind: 'misscore', line: 6 }]);
  });

  test.each([
    ['7H INNARDS', 'H7 INNARDS'],
    ['D11 GYVE', 'D12 GYVE'],
    ['8D VICES', 'H4 VICES'],
  ])('%s typed as %s is found, and the rest is still checked', (right, typed) => {
    const game = auditText(edited(SAMPLE_GAME, right, typed));
    expect(kinds(game)).toEqual(['illegal-play', 'misscore']);
    expect(messages(game)[0]).toContain(`fit ${right}`);
  });
});

describe('a lost turn accuses nobody', () => {
  const line = '>Bo: ADINNRS 7H INNARDS +63 89\n';
  test.each([
    ['unreadable', '>Bo: ADINNRS 7H INN ARDS +63 89\n'],
    ['missing', ''],
  ])('when its line is %s', (_, replacement) => {
    const game = auditText(edited(SAMPLE_GAME, line, replacement));
    expect(errors(game)).toEqual([]);
    expect(game.verdict.status).toBe('cannot-tell');
    expect(totals(game)).toEqual({ recorded: [377, 375], corrected: [377, 375] });
    expect(kinds(game).includes('missing-turn')).toBe(replacement === '');
  });

  test('and a bad line that scored nothing hides no later slip', () => {
    const game = auditText(edited(SAMPLE_GAME, line, `${line}>Ada: what was 12 this\n`));
    expect(kinds(game)).toEqual(['misscore']);
  });
});

describe('withdrawals', () => {
  test('a wrong amount is an error', () => {
    const game = audit(CAT, '>Ada: ACHIRST -- -8 2');
    expect(game.findings).toMatchObject([{ kind: 'misscore', recorded: -8, correct: -10 }]);
    expect(totals(game).corrected).toEqual([0, 0]);
  });

  test('a misscored play comes off whole', () => {
    const game = audit('>Ada: 8G CAT +12 12', '>Ada: -- -12 0');
    expect(kinds(game)).toEqual(['misscore']);
    expect(totals(game)).toEqual({ recorded: [0, 0], corrected: [0, 0] });
  });

  test('one is a warning under the void rule alone', () => {
    const under = (rule) => kinds(audit(`#challenge-rule ${rule}`, CAT, '>Ada: -- -10 0'));
    expect([under('void'), under('double')]).toEqual([['withdrawal'], []]);
  });

  test('one that follows no play is a warning', () => {
    expect(audit(CAT, '>Bo: -- -10 -10').findings).toMatchObject([
      { kind: 'withdrawal', severity: 'warning' },
    ]);
  });
});

describe('other points', () => {
  test.each([
    ['>Ada: (challenge) +7 17', 'unusual-points'],
    ['>Ada: (time) -15 -5', 'unusual-points'],
    ['>Bo: ABC - +3 3', 'misscore'],
    ['>Bo: 8G ...S +0 0', 'unchecked'],
  ])('%s is %s', (line, kind) => expect(kinds(audit(CAT, line))).toEqual([kind]));

  test('an extra 10 is a slip where challenges give no points', () => {
    const game = auditText(gcg('>Ada: 8G CAT +20 20'), { ...STANDARD_RULES, challengePoints: 0 });
    expect(kinds(game)).toEqual(['misscore']);
  });

  test('the verdict says when a probable bonus decides the game', () => {
    const game = audit('>Ada: 8G CAT +20 20', '>Bo: 9G AH +16 16', '>Bo: (E) +2 18');
    expect(describeVerdict(game).details).toEqual([
      'If a probable bonus was really a slip, Bo wins 18–10.',
    ]);
  });
});

describe('endings', () => {
  const withEnding = (lines) => auditText(edited(SAMPLE_GAME, '>Ada:  (R) +2 377', lines));
  const afterSlip = (game) => game.findings.slice(1);

  test.each([
    ['too much', '>Ada: (R) +4 379', 4, 2],
    ['doubled and deducted too', '>Ada: (R) +2 377\n>Bo: R (R) -1 374', -1, 0],
    ['a wrong deduction', '>Ada: (R) +1 376\n>Bo: R (R) -3 372', -3, -1],
  ])('%s', (_, lines, recorded, correct) => {
    expect(afterSlip(withEnding(lines))).toMatchObject([
      { kind: 'end-rack', severity: 'error', recorded, correct },
    ]);
  });

  test('a full game shows what the leftover really was', () => {
    expect(messages(withEnding('>Ada: (D) +2 377'))[1]).toContain(
      'the tiles not on the board are R',
    );
    expect(afterSlip(withEnding('>Ada: () +2 377'))).toEqual([]);
  });

  test('a missing last line is pointed out, and changes no total', () => {
    const game = withEnding('');
    expect(totals(game).corrected).toEqual([351, 375]);
    expect(describeVerdict(game).details).toContain(
      'Ada went out, but the leftover R is not scored. It would add 2.',
    );
  });

  test('six scoreless turns end a game, with or without deductions', () => {
    const passes = Array(3).fill(['>Bo: DEGNOSU - +0 0', '>Ada: EHIORSU - +0 10']).flat();
    expect(audit(CAT, ...passes.slice(1)).verdict.finished).toBe(false);
    expect(audit(CAT, ...passes).verdict.finished).toBe(true);
    const game = audit(
      CAT,
      ...passes,
      '>Ada: EHIORSU (EHIORSU) -10 0',
      '>Bo: DEGNOSU (DEGNOSU) -8 -8',
    );
    expect(game.findings).toMatchObject([{ kind: 'end-rack', player: 1, correct: -9 }]);
  });

  test('three players settle by the home rule', () => {
    const game = audit(
      '#player1 A A',
      '#player2 B B',
      '#player3 C C',
      '>A: 8G CAT +10 10',
      '>A: (DGQ) +14 24',
      '>B: DG (DG) -4 -4',
      '>C: Q (Q) -10 -10',
    );
    expect([game.findings, totals(game).corrected]).toEqual([[], [24, -4, -10]]);
  });
});

describe('racks', () => {
  test.each([
    [['>Ada: ABDEFGH 8G CAT +10 10'], 'lacks-tiles'],
    [['>Ada: ACTEEEEE 8G CAT +10 10'], 'too-many-tiles'],
    [['>Ada: ACTZZEE 8G CAT +10 10'], 'not-in-set'],
    [['>Ada: ACT&EEE 8G CAT +10 10'], 'unknown-letter'],
    [['>Ada: 8G ZA +22 22', '>Bo: Z 8G ..Z +21 21'], 'overplayed'],
    [['>Ada: ABCDEFG -XYZ +0 0'], 'lacks-tiles'],
    [['>Ada: ABCDEFG -9 +0 0'], 'too-many-tiles'],
    [['>Ada: ?ATEEEE 8G CAT +4 4'], 'unmarked-blank'],
  ])('%j is a warning: %s', (lines, problem) => {
    expect(audit(...lines).findings).toMatchObject([
      { kind: 'rack', severity: 'warning', detail: { problem } },
    ]);
  });

  test('an exchange needs tiles in the bag', () => {
    const game = auditText(
      edited(SAMPLE_GAME, '>Bo: ERU 4A', '>Bo: ERU -U +0 365\n>Ada: A - +0 369\n>Bo: ERU 4A'),
    );
    expect(messages(game)).toContain('An exchange needs 7 tiles in the bag, which held 0.');
  });
});

describe('other rules', () => {
  const withScores = (change) =>
    SAMPLE_GAME.replace(/\+(\d+) \d+$/gm, (_, score) => `+${change(Number(score))}`);

  test('when most plays disagree, nobody is accused', () => {
    const game = auditText(withScores((score) => score + 3));
    expect(kinds(game)).toEqual(['rules-mismatch']);
    expect(game.verdict).toMatchObject({ status: 'cannot-tell', winnerChanges: false });
    expect(describeVerdict(game).details[0]).toContain('probably different');
  });

  test('one slip that another tile set would explain is still a slip', () => {
    expect(audit('>Ada: 8G CAT +12 12')).toMatchObject({
      rulesBasis: 'default',
      findings: [{ kind: 'misscore' }],
    });
  });

  test('pragmas choose the tiles and the board', () => {
    expect(audit('#lexicon RD28', '>Ada: 8G CAT +12 12').findings).toEqual([]);
    const game = audit('#board-layout SuperCrosswordGame', '>Ada: 11J CAT +10 10');
    expect([game.rules.tileSet.name, game.findings]).toEqual(['english_super', []]);
  });

  test('a tile set that we lack is named', () => {
    expect(messages(audit('#tile-distribution klingon', '>Ada: 8G CAT +31 31'))).toEqual([
      expect.stringContaining('"klingon"'),
    ]);
  });
});
