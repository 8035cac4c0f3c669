import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, rackback } from '../support/command';

const position = (rack) => `15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 ${rack}/ 0/10 0`;

function moves(lines, ...flags) {
  const cwd = folderWith({ 'few.txt': 'CAT\nCATS\nSCAT\nAS\n', 'p.cgp': lines.join('\n') });
  return rackback(['moves', 'p.cgp', '--lexicon', 'few.txt', ...flags], { cwd });
}

test('lists every placement by score, with dots for board tiles', () => {
  const run = moves([position('S')], '--all', '--by', 'score', '--format', 'jsonl');
  const [{ plays, by, line }] = run.jsonLines();
  expect([run.status, by, line]).toEqual([0, 'score', 1]);
  expect(plays.map(({ move, score, tiles }) => [move, score, tiles]).sort()).toEqual([
    ['8F S...', 6, 1],
    ['8G ...S', 6, 1],
    ['H8 .S', 2, 1],
  ]);
});

test('ranks by equity unless told otherwise, exchanges included', () => {
  const [{ plays }] = moves([position('?SUUVVW')], '--top', '3', '--format', 'jsonl').jsonLines();
  expect(plays).toHaveLength(3);
  expect(plays[0]).toMatchObject({ move: '-UUVVW', score: 0, tiles: 0, leave: '?S' });
  expect(plays[0].equity).toBeGreaterThan(plays[1].equity);
});

const CHEAP_F = '{ "version": 1, "name": "Cheap F", "preset": "home", "tileValues": { "F": 1 } }';

test('prints a table, and says when other tiles are ranked by score', () => {
  const house = join(folderWith({ 'house.json': CHEAP_F }), 'house.json');
  const { stdout } = moves([position('S'), position('Q')], '--rules', house);
  expect(stdout).toMatch(
    /^p\.cgp, line 1: S, by score\n.*ranked by score\.\n +Move +Score +Leave\n/,
  );
  expect(stdout).toMatch(/p\.cgp, line 2: Q, by score\n.*\n +No play fits\./);
});

test('names each bad line, and answers the rest', () => {
  const run = moves(['15/15 A/', position(''), position('S')], '--format', 'jsonl');
  expect(run.status).toBe(2);
  expect(run.jsonLines()).toMatchObject([
    { line: 1, code: 'cgp-rows' },
    { line: 2, code: 'no-rack' },
    { line: 3, rack: 'S' },
  ]);
});

test.each([
  [['--top', '0'], /whole number from 1/],
  [['--top', '3', '--all'], /cannot be used with/],
])('refuses %j', (flags, message) => {
  expect(moves([position('S')], ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test("scores with a position's own tiles, and refuses only the line that has no word list", () => {
  const empty = Array(15).fill(15).join('/');
  const lines = [`${empty} WU/ 0/0 0 ld french;`, `${empty} WO/ 0/0 0 ld english;`];
  const cwd = folderWith({ 'french.txt': 'WU\n', 'p.cgp': lines.join('\n') });
  const run = (...flags) =>
    rackback(['moves', 'p.cgp', '--by', 'score', '--format', 'jsonl', ...flags], {
      cwd,
    }).jsonLines();
  expect(run('--lexicon', 'french.txt')[0].plays[0].score).toBe(22);
  const [french, english] = run();
  expect(french).toMatchObject({ line: 1, error: expect.stringContaining('"french"') });
  expect(english.plays[0].score).toBe(10);
});
