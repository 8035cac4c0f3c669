import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isBackup } from '../../lib/formats/backup';
import { readInput } from '../../lib/formats/read-input';
import { readResults } from '../../lib/formats/results/read-results';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { corpusBytes, corpusPath, hasCorpus } from '../support/corpus';
import { DIVISION_FILE, rowsOf, TABLE_FILE, TOU_FILE } from './results/samples';

const EMPTY_BOARD = Array(15).fill('15').join('/');
const BACKUP = '{"format":"rackback-backup","version":7,"games":[';
const EITHER = 'Player 1,Score,Player 2,Score\nRose,152,Mark,110\nPat,98,Bill,131\n';
const TURNS = [
  ['RIVIERE', 76, 76, 'POW', 21, 21],
  ['BEEFY', 31, 107, 'GYRI', 16, 37],
  ['WIZ', 29, 136, 'SENTRIES', 69, 106],
  ['QAT', 33, 169, 'JO', 52, 158],
];
const sheet = (header, columns, turns = TURNS) =>
  [header, ...turns.map((turn) => columns.map((at) => turn[at]))].join('\n');
const kindOf = async (text, name = 'a.csv', options = {}) =>
  (await readInput(name, Buffer.from(text), options)).kind;

test.each([
  ['games', SAMPLE_GAME],
  ['games', sheet('Player A,Score,Total,Player B,Score,Total', [0, 1, 2, 3, 4, 5])],
  ['games', sheet('Player 1,Total,Points,Player 2,Total,Points', [0, 2, 1, 3, 5, 4])],
  ['games', sheet('Home,Total,Away,Total', [0, 2, 3, 5])],
  ['games', sheet('Player 1,Score 1,Player 2,Score 2', [0, 1, 3, 4])],
  ['games', sheet('P1,Score,Total,P2,Score,Total', [0, 1, 2, 3, 4, 5], TURNS.slice(0, 2))],
  ['results', TABLE_FILE],
  ['results', TOU_FILE],
  ['results', DIVISION_FILE],
  ['results', 'Player 1,Score,Player 2,Score\nRose,402,Mark,310\nPat,410,Bill,331\nJo,450,Al,390'],
  ['results', 'Player 1,Score,Player 2,Score\nRose,152,Mark,110\nMark,98,Rose,131'],
  ['results', 'Player 1,Score,Player 2,Score\nRose Quill,152,Mark Reed,110'],
  ['positions', `${EMPTY_BOARD} AEINRST/ 0/0 0`],
  ['positions', `# mine\ncgp\tnote\n"${EMPTY_BOARD}"\tempty`],
  ['backup', BACKUP],
  ['backup', '\ufeff{\n  "format": "rackback-backup",\n  "version": 1'],
  ['refused', '{"name":"rackback-backup"}'],
  ['refused', 'docs/of/the/club/season/notes'],
])('finds %s in %j, as bytes or text and under any name', async (kind, text) => {
  expect([await kindOf(text), await kindOf(text, 'a.gcg')]).toEqual([kind, kind]);
  expect((await readInput('Pasted', text)).kind).toBe(kind);
});

test('a name decides only when the contents do not', async () => {
  expect(await kindOf('Player,Word,Score\nAda,QUIZ,44\nBo,AXE,20', 'a.t')).toBe('games');
  expect(await kindOf('???', 'a.t')).toBe('results');
});

test('a backup is known by its first bytes', () => {
  expect([BACKUP.slice(0, 30), SAMPLE_GAME].map((text) => isBackup(Buffer.from(text)))).toEqual([
    true,
    false,
  ]);
});

test('positions keep their line numbers', async () => {
  const { lines } = await readInput('a', `# mine\n${EMPTY_BOARD} A/\n\nnonsense`);
  expect(lines.map(({ line }) => line)).toEqual([2, 4]);
});

test('asks about a table that could be a game or results, and takes either answer', async () => {
  const { ambiguity } = (await readInput('a.csv', EITHER)).refusal;
  expect(ambiguity.preview[1]).toEqual(['Rose', '152', 'Mark', '110']);
  const [game, results] = await Promise.all(
    ambiguity.choices.map(({ options }) => readInput('a.csv', EITHER, options)),
  );
  expect(game.games[0].events.map(({ word }) => word)).toEqual(['ROSE', 'MARK', 'PAT', 'BILL']);
  expect(rowsOf(readResults([results.file]).events[0])[0]).toBe('1 Rose 1-0 42');
  expect(await kindOf(EITHER, 'a', { columns: ['word', 'score', 'word', 'score'] })).toBe('games');
});

test('an answer changes nothing that was never in doubt', async () => {
  const turns = sheet('Player 1,Score 1,Player 2,Score 2', [0, 1, 3, 4]);
  expect(await kindOf(turns, 'a', { as: 'results' })).toBe('games');
  expect(await kindOf(TABLE_FILE, 'a', { as: 'game' })).toBe('results');
});

test('dashes under the header are neither turns nor a result', async () => {
  const ruled = (text) => text.replace('\n', '\n,-,-,,-,-\n');
  const turns = sheet('Ada,Score,Total,Bo,Score,Total', [0, 1, 2, 3, 4, 5]);
  const { games } = await readInput('a.csv', ruled(turns));
  expect(games[0].events.map(({ kind }) => kind)).toEqual(Array(8).fill('play'));
  const { file } = await readInput('a.csv', ruled(TABLE_FILE));
  expect(readResults([file]).events[0].diagnostics).toEqual([]);
});

test.each(['--------', ':---:'])('%s in a Markdown table is no player', async (rule) => {
  const text = `| Player | Word | Score |\n|${rule}|${rule}|${rule}|\n| Ada | HORN | 14 |\n| Bo | FARM | 9 |`;
  const { games } = await readInput('a.md', text);
  expect(games[0].players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
});

test("results take each side's score, and not a total beside it", () => {
  const bytes = Buffer.from('Player A,Score,Total,Player B,Score,Total\nAda,400,900,Bo,300,700');
  expect(rowsOf(readResults([{ name: 'a', bytes }]).events[0])[0]).toBe('1 Ada 1-0 100');
});

describe.skipIf(!hasCorpus)('the corpus', () => {
  test.each([
    ...['sheets', 'csv', 'kaggle', 'boards', 'habits'].map((name) => [name, /\.csv$/, 'games']),
    ['tournaments', /\.gcg$/, 'games'],
    ['tournaments', /\.(t|tsh|tou|js)$/, 'results'],
    ['boards', /\.cgp$/, 'positions'],
    ['engine', /\.cgp$/, 'positions'],
  ])('%s %s holds %s', async (folder, pattern, kind) => {
    const names = readdirSync(corpusPath(folder), { recursive: true });
    const kinds = new Map();
    for (const name of names.filter((each) => pattern.test(each)))
      kinds.set(await kindOf(corpusBytes(folder, name), 'download'), name);
    expect(Object.fromEntries(kinds)).toEqual({ [kind]: expect.any(String) });
  });
});
