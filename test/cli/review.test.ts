import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';

const MISSED = gcg('#player1 Ada <Ada>\u001b', '#player2 Bo Bo', '>Ada: ACHIORT 8G CAT +10 10');
const WORDS = { 'words.txt': 'CAT\nCHARIOT\nAT\n' };
const run = (files, ...args) => rackback(args, { cwd: folderWith({ ...WORDS, ...files }) });
const review = (files, ...args) => run(files, 'review', '--lexicon', 'words.txt', ...args);

test("a JSON line has check's fields and the engine's", () => {
  const flags = ['--sample', '--format', 'jsonl'];
  const { status, jsonLines } = run({}, 'review', ...flags, '--top', '2');
  const [game] = jsonLines();
  expect(status).toBe(1);
  expect(game).toMatchObject(run({}, 'check', ...flags).jsonLines()[0]);
  expect(game.review).toMatchObject({ reviewed: true, ranking: 'equity' });
  expect(game.players[1].moveQuality).toMatchObject({ turnsGraded: 13, bingosMissed: 2 });
  expect(game.turns[12].review).toMatchObject({
    status: 'graded',
    method: 'equity',
    bingo: 'missed',
    reasons: [{ kind: 'bingo-missed' }],
    played: { move: '1N .I', word: 'QI', score: 33, leave: '?AHLLU' },
    best: [{ word: 'THALLIUm', value: 80 }, { word: 'QI' }],
  });
  expect(game.turns[24].review).toMatchObject({ method: 'endgame', pointsLost: 22 });
  expect(game.turns.at(-1).winChances).toEqual([0, 1]);
});

test('one game gets a table, and a page; names stay text', () => {
  const { stdout } = review({ 'a.gcg': MISSED }, 'a.gcg');
  expect(stdout).toMatch(
    /Turn +Player.*\n +1 +<Ada>\\u001b +ACHIORT +8G CAT +10 +Blunder .* 8. CHARIOT \d+\n +A bingo was missed/,
  );
  expect(stdout).toContain('Bo: No move could be graded.');
  const page = review({ 'a.gcg': MISSED }, 'a.gcg', '--format', 'html').stdout;
  expect(page).toMatch(/Blunder.*Best was 8. CHARIOT.*How good each move was/s);
  expect(page).not.toContain('<Ada>');
});

test('a batch is the same on any number of threads, in order, past an unreadable input', () => {
  const files = { 'a.gcg': SAMPLE_GAME, 'b.gcg': 'nothing', 'c.gcg': MISSED };
  const paths = ['a.gcg', 'b.gcg', 'c.gcg', 'a.gcg', '--rules', 'naspa', '--no-bingos'];
  const [one, three] = ['1', '3'].map((n) => review(files, ...paths, '--threads', n));
  expect([three.status, three.stdout]).toEqual([2, one.stdout]);
  expect(three.stdout).toMatch(
    /a\.gcg.*c\.gcg.*Blunder, turn 1 \(line 3\).*a\.gcg.*3 games.*Average loss/s,
  );
});

test('a simulation depends on its seed, and not on the threads', () => {
  const simulate = (seed, threads) =>
    review(
      { 'a.gcg': MISSED },
      'a.gcg',
      '--format=jsonl',
      '--simulate',
      '--seed',
      seed,
      '--threads',
      threads,
    ).jsonLines()[0];
  const game = simulate('5', '1');
  expect(game.review.message).toMatch(/^Ranked by simulation/);
  expect(game.turns[0].review).toMatchObject({ method: 'simulation', bingo: 'missed' });
  expect(simulate('5', '2')).toEqual(game);
  expect(simulate('6', '1')).not.toEqual(game);
});

test.each([[[]], [['--sample', '--threads', '0']], [['--sample', '--seconds', 'x']]])(
  'bad usage exits with 2: %j',
  (args) => {
    expect(run({}, 'review', ...args)).toMatchObject({ status: 2, stdout: '' });
  },
);

test('a simulated turn says how deep it went, and what follows the two moves compared', () => {
  const game = gcg('>Ada: ACHIORT 8G CAT +10 10', '>Bo: ACEEGHI G8 .HAI +9 9');
  const words = { 'words.txt': 'CAT\nCHARIOT\nAT\nCHAI\nHA\nACE\n', 'g.gcg': game };
  const [{ turns }] = review(
    words,
    'g.gcg',
    '--simulate',
    '--threads',
    '1',
    '--format',
    'jsonl',
  ).jsonLines();
  const { method, lines, plies, likelyLeave, played, best } = turns[1].review;
  expect([method, lines > 0, plies > 0, likelyLeave.size]).toEqual(['simulation', true, true, 4]);
  expect([played, best[0], best[1]].map((move) => 'next' in move)).toEqual([true, true, false]);
}, 120_000);
