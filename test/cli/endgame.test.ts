import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../lib/record/limits';
import { folderWith, rackback } from '../support/command';

/** From a game that the move generator played against itself. */
const BOARD =
  '7RIMSHOTS/10Q3E/10U3W/8JUICED1/8A1D4/8N6/3PEED1I3F2/FRAY2OUTGAVE2/2MALAX1O3R2/EVET1BY1R3R2/8S3I1G/2TARGE5T1L/3NEAP5I1O/INCeNSE2BLINTZ/5HELcOID2E';
const POSITION = `${BOARD} AKOOOUW/AIN 380/391 0`;
const OPENING = `${'15/'.repeat(14)}15 AEINRST/ 0/0 0`;

const solve = (input, ...flags) =>
  rackback(['endgame', '-', '--seconds', '600', '--format', 'jsonl', ...flags], { input });

test('gives the spread, the proof and the line, and works out a missing rack', () => {
  const result = solve(`${POSITION}\n${BOARD} AKOOOUW/ 380/391 0\n`);
  const answer = {
    spread: 17,
    proved: true,
    racks: ['AKOOOUW', 'AIN'],
    wordList: 'International (open list)',
  };
  expect(result.jsonLines()).toMatchObject([answer, answer]);
  expect(result.jsonLines()[0]).toMatchObject({
    source: '-',
    sourceLine: 1,
    line: ['A12 KU.A', '5M AIN'],
    scores: [39, 8],
  });
  expect(result.status).toBe(0);
});

test('gives the same answer on any number of threads', () => {
  for (const threads of ['1', '3']) {
    const [answer] = solve(POSITION, '--threads', threads).jsonLines();
    expect(answer).toMatchObject({ spread: 17, proved: true });
  }
});

test('reports each bad line in its place, and solves the rest', () => {
  const lines = [
    '# Round 1',
    '15/15',
    '',
    OPENING,
    `${BOARD} /AIN`,
    `${BOARD} AKOOOUW/AI`,
    POSITION,
  ];
  const result = solve(lines.join('\r\n'));
  expect(result.jsonLines()).toMatchObject([
    { source: '-', line: 2, code: 'cgp-rows' },
    { line: 4, error: '-, line 4: The bag is not empty: it holds 86 tiles.' },
    { line: 5, code: 'no-rack' },
    { line: 6, error: '-, line 6: The bag is not empty: it holds 1 tile.' },
    { sourceLine: 7, spread: 17 },
  ]);
  expect(result.status).toBe(2);
});

test('reads the first column of a table saved as UTF-16, and prints text', () => {
  const table = Buffer.from(`\ufeffcgp\tnote\r\n"${POSITION}"\tclose\r\nnonsense\t\r\n`, 'utf16le');
  const cwd = folderWith({ 'ends.tsv': table });
  const { stdout, stderr, status } = rackback(['endgame', 'ends.tsv', '--seconds', '600'], { cwd });
  expect(stdout).toMatchInlineSnapshot(`
    "ends.tsv, line 2 (word list: International (open list))
    AKOOOUW against AIN: +17, proved
      Mover     A12 KU.A   +39
      Opponent  5M AIN      -8
      Leftover tiles       -14

    "
  `);
  expect(stderr).toMatch(/^ends.tsv, line 3: A CGP board has 15 rows/);
  expect(status).toBe(2);
});

test('takes the word list from the flag, else from the position', () => {
  const named = `${POSITION} lex NWL2023;`;
  expect(solve(named).jsonLines()[0].wordList).toMatch(/North American/);
  expect(solve(named, '--lexicon', 'international').jsonLines()[0].spread).toBe(17);
});

test('an answer that ran out of time is not proved', () => {
  const [answer] = solve(POSITION, '--seconds', '0.000001').jsonLines();
  expect(answer).toMatchObject({ proved: false, depth: answer.line.length });
});

test('refuses a file that is empty, missing or too large, and a bad time limit', () => {
  const folder = folderWith({ large: Buffer.alloc(LIMITS.positionsBytes + 1, '#'), empty: '\n' });
  const codes = { large: 'too-large', empty: 'empty', missing: 'io' };
  for (const [name, code] of Object.entries(codes)) {
    const result = rackback(['endgame', join(folder, name), '--format', 'jsonl']);
    expect([result.status, result.jsonLines()]).toMatchObject([2, [{ code }]]);
  }
  const { status, stderr } = solve(POSITION, '--seconds', 'soon');
  expect([status, stderr]).toEqual([2, expect.stringContaining('a number above 0')]);
});
