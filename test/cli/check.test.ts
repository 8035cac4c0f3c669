import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { LIMITS } from '../../lib/record/limits';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';

const CLEAN = gcg('>Ada: ACHIRST 8G CAT +10 10');
const check = (files, ...args) => rackback(['check', ...args], { cwd: folderWith(files) });
const checkJson = (files, ...args) => check(files, '--format', 'jsonl', ...args);

test('a JSON line has the fields that scripts rely on', () => {
  const { status, jsonLines } = checkJson({ 'a.gcg': SAMPLE_GAME }, 'a.gcg');
  const [game, ...rest] = jsonLines();
  expect([status, rest]).toEqual([1, []]);
  expect(game).toMatchObject({
    source: 'a.gcg',
    players: [
      { name: 'Ada', recorded: 377, corrected: 353 },
      { name: 'Bo', recorded: 375, corrected: 375 },
    ],
  });
  expect(game.findings.find(({ severity }) => severity === 'error')).toEqual({
    kind: 'misscore',
    severity: 'error',
    line: 18,
    player: 0,
    recorded: 97,
    correct: 73,
    causes: ['blank-counted'],
    message: expect.stringContaining('the blank was counted as a V'),
  });
  expect(game.turns[1]).toMatchObject({
    line: 5,
    player: 1,
    kind: 'play',
    position: 'E7',
    word: 'JINGO',
    bingo: { status: 'none', count: 0, top: 0 },
  });
  expect(game.turns[12].bingo).toMatchObject({
    status: 'missed',
    count: 1,
    plays: [{ word: 'THALLIUm' }],
  });
});

test('text gives the verdict first, then arithmetic, cause and word list', () => {
  const { stdout } = rackback(['check', '--sample']);
  expect(stdout.split('\n')[1]).toBe('1 error changes the winner: Bo wins 375–353.');
  expect(stdout).toMatch(
    /HELLUvA +\(H4 .* × 2 += +\d+[^]*Likely cause[^]*Bingo missed or passed up, turn \d+ \(line \d+\)[^]*International/,
  );
  expect(stdout).not.toContain('\x1b');
  expect(rackback(['check', '--sample'], { env: { FORCE_COLOR: '1' } }).stdout).toContain(
    '\x1b[31m',
  );
});

test('the word list follows the flag, then the game, and can be skipped', () => {
  const files = { 'a.gcg': `#lexicon NWL23\n${CLEAN}` };
  const game = (...args) => checkJson(files, 'a.gcg', ...args).jsonLines()[0];
  expect(game().wordList).toMatch(/^North American/);
  expect(game('--lexicon', 'international').wordList).toMatch(/^International/);
  expect(game('--no-bingos').turns[0].bingo).toBeUndefined();
});

test('folders, zips and standard input are read in order, whatever a game is called', () => {
  const zip = zipSync({ 'in/z.gcg': strToU8(CLEAN), '__MACOSX/in/._z.gcg': strToU8('x') });
  const cwd = folderWith({
    'd/r10.gcg': CLEAN,
    'd/r2.txt': CLEAN,
    'd/notes.md': 'Hello',
    'e.zip': zip,
  });
  const { status, jsonLines, stderr } = rackback(
    ['check', '--format', 'jsonl', 'd', '-', 'e.zip'],
    { cwd, input: CLEAN },
  );
  expect(jsonLines().map(({ source }) => source)).toEqual([
    'd/r2.txt',
    'd/r10.gcg',
    '-',
    'e.zip/in/z.gcg',
  ]);
  expect(stderr).toMatch(/^4 games: 4 right.*Skipped 1 other file/);
  expect(status).toBe(0);
});

test('a bad input is named with its cause, and the others are still checked', () => {
  const big = new Uint8Array(LIMITS.transcriptBytes + 1).fill(62);
  const files = {
    'bad.gcg': gcg('>Ada: 1 2'),
    'cut.zip': zipSync({ a: big }).slice(0, 60),
    'big.zip': zipSync({ 'a.gcg': big }),
    'ok.gcg': CLEAN,
  };
  const { status, jsonLines, stderr } = checkJson(files, 'nowhere', ...Object.keys(files));
  expect(jsonLines().map(({ error }) => error)).toEqual([
    expect.stringMatching(/^nowhere: .*no such file/),
    expect.stringMatching(/^bad.gcg, line 3: .*"1"/),
    expect.stringMatching(/^cut.zip: .*damaged/),
    expect.stringMatching(/^big.zip\/a.gcg: .*limit/),
    undefined,
  ]);
  expect(stderr).toContain('4 inputs could not be read');
  expect(status).toBe(2);
});

test.each([
  [[]],
  [['check']],
  [['check', '--format', 'xml', 'a']],
  [['check', '.']],
  [['nonsense']],
])('bad usage %j exits with 2', (args) => {
  const { status, stdout, stderr } = rackback(args, { cwd: folderWith({}) });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).not.toBe('');
});

test('terminal escapes in names stay text', () => {
  const name = 'A\x1b[2J\x9b31m\u202e';
  const files = { 'a.gcg': `#player1 a ${name}\n#player2 b b\n>a: 8G CAT +12 12\n>b: \x1b[2J 1 2` };
  for (const { stdout } of [check(files, 'a.gcg'), checkJson(files, 'a.gcg')]) {
    expect(stdout).toContain('A\\u001b[2J');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(checkJson(files, 'a.gcg').jsonLines()[0].players[0].name).toBe(name.replace('\u202e', ''));
});
