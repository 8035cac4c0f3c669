import { expect, test } from 'vitest';
import { analyse } from '../../dist/api.js';
import { rackback } from '../support/command';
import { SAMPLE_ENDGAME } from '../support/sample-endgame';

const CAT = '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15';
const MIDGAME = `${CAT} AEINRST/ 30/10 0`;
const [LATE] = SAMPLE_ENDGAME.split(' ');
const FIXED = ['--lines', '240', '--plies', '2', '--candidates', '4', '--threads', '1'];

const run = (input, ...flags) =>
  rackback(['analyse', '-', '--format', 'jsonl', ...flags], { input });
const tries = (...moves) => moves.flatMap((move) => ['--try', move]);

test('an endgame is solved, with the lead in its spread, from any part of the second rack', () => {
  const racks = ['AO', 'O', ''].map((known) => `${LATE} ?AEIRUX/${known} 327/356 0\n`);
  const answers = run(
    racks.join(''),
    '--seconds',
    '600',
    '--threads',
    '1',
    ...tries('-'),
  ).jsonLines();
  const [solved] = rackback(['endgame', '-', '--format', 'jsonl'], { input: racks[0] }).jsonLines();
  expect(answers).toHaveLength(3);
  for (const { method, racks, bag, moves } of answers) {
    expect([method, racks[1], bag]).toEqual(['endgame', 'AO', 0]);
    const best = { spread: solved.spread - 29, winChance: 1, proved: true, grade: 'best' };
    expect(moves[0]).toMatchObject(best);
    expect(moves.at(-1)).toMatchObject({ move: '-', winChance: 0, grade: 'blunder', tried: true });
  }
}, 60_000);

test('with one tile in the bag, each draw that the known tiles allow is solved', () => {
  const board = LATE.replace('1AMOUR2', '8').replace('PEWS2', 'PEW3');
  const input = `${board} AAMOORU/?AEIRU 331/327 0`;
  const [{ method, bag, moves }] = run(input, '--seconds', '3', '--threads', '1').jsonLines();
  const [{ draws, spread, winChance }] = moves;
  expect([method, bag, draws.map(({ tiles }) => tiles)]).toEqual(['pre-endgame', 1, ['S', 'X']]);
  expect(spread).toBeCloseTo((draws[0].spread + draws[1].spread) / 2);
  expect(winChance).toBeCloseTo((draws[0].winChance + draws[1].winChance) / 2);
  expect(run(input, ...FIXED).jsonLines()[0].method).toBe('simulation');
}, 60_000);

test('fixed work is done in full, and says what follows each move', () => {
  const [answer] = run(MIDGAME, ...FIXED).jsonLines();
  expect(answer).toMatchObject({ lines: 240, plies: 2, moves: { length: 4 } });
  const { reply, own, replies, landings } = answer.moves[0].next;
  expect(Math.min(reply.meanScore, own.meanScore)).toBeGreaterThan(15);
  expect(replies[0].position).toMatch(/^(\d+[A-O]|[A-O]\d+)$/);
  expect(Object.keys(landings).join()).toMatch(/^([A-O]\d+,?)+$/);
  expect(landings).not.toHaveProperty('H8');
}, 60_000);

test("the opponent's known tiles make their replies", () => {
  const input = ['', 'QVVWWUU'].map((known) => `${CAT} AEINRST/${known} 30/10 0`).join('\n');
  const [unknown, known] = run(input, ...FIXED).jsonLines();
  expect(known.moves[0].next.reply.bingoChance).toBe(0);
  expect(known.moves[0].winChance).toBeGreaterThan(unknown.moves[0].winChance);
}, 60_000);

test('a tried move is listed beyond --top in each spelling, and a phony is marked', () => {
  const { status, jsonLines } = run(MIDGAME, ...FIXED, '--top', '1', ...tries('8G CATS'));
  const [{ method, moves }] = jsonLines();
  expect([status, method, moves.length]).toEqual([0, 'simulation', 2]);
  expect(moves[0]).toMatchObject({ leave: '', grade: 'best', proved: false });
  expect(moves[0].spread).toBeCloseTo(moves[0].value + 20, 1);
  expect(moves[1]).toMatchObject({ move: '8G ...S', score: 6, tried: true });
  expect(moves[1].winChance).toBeLessThan(moves[0].winChance);
  for (const [written, listed] of [
    ['8g (CAT)S', { move: '8G ...S' }],
    ['-IA', { move: '-AI', leave: 'ENRST', score: 0 }],
    ['8G ...N', { move: '8G ...N', notInList: ['CATN'] }],
  ]) {
    const [answer] = run(MIDGAME, ...FIXED, '--top', '1', ...tries(written)).jsonLines();
    expect(answer.moves[1]).toMatchObject(listed);
  }
}, 120_000);

test.each([
  ['8G CATZ', 'the rack AEINRST lacks Z'],
  ['8G ...s', 'lacks ? (a small letter is a blank)'],
  ['1A RAT', 'it touches no tile'],
  ['8G RATS', 'it needs R at G8, which holds C'],
  ['8G CAT5', 'the tile set has no "5"'],
  ['-QA', 'lacks Q'],
  ['CATS', 'write a play as 8D WORD'],
  ['', 'write a play as 8D WORD'],
])(
  '"%s" cannot be tried',
  (move, cause) => {
    const { status, jsonLines } = run(MIDGAME, ...FIXED, ...tries(move));
    expect(status).toBe(2);
    expect(jsonLines()).toMatchObject([
      { code: 'bad-move', line: 1, error: expect.stringContaining(cause) },
    ]);
  },
  30_000,
);

test('a line that cannot be analysed keeps its place among the answers', () => {
  const lines = [SAMPLE_ENDGAME, `${CAT} AE/ 0/0 0`, `${CAT} /AE 0/0 0`, MIDGAME];
  const { status, jsonLines } = run(lines.join('\n'), ...FIXED, ...tries('-AE'));
  expect(status).toBe(2);
  expect(jsonLines().map(({ code, method, line }) => [line, code ?? method])).toEqual([
    [1, 'bad-move'],
    [2, 'partial-rack'],
    [3, 'no-rack'],
    [4, 'simulation'],
  ]);
}, 60_000);

test('tiles without leave values are ranked by score, and the text says so', () => {
  const input = `${Array(21).fill(21).join('/')} AEINRST/ 0/0 0`;
  const { stdout } = rackback(
    ['analyse', '-', '--rules', 'super', '--top', '2', '--threads', '1'],
    { input },
  );
  expect(stdout).toMatch(
    /^-, line 1: AEINRST, level, 186 in the bag\n +Move +Score .*Grade\n.* Best\n/,
  );
  expect(stdout).toContain('ranked by score');
}, 30_000);

test('the API gives what the command prints, on any number of threads', async () => {
  const contents = `${MIDGAME}\nnonsense`;
  const options = { lines: 240, plies: 2, candidates: 4, threads: 2, try: '-A' };
  const { positions, unreadable } = await analyse({ source: '-', contents }, options);
  expect([...positions, ...unreadable]).toEqual(
    run(contents, ...FIXED, ...tries('-A')).jsonLines(),
  );
  expect(positions).toHaveLength(1);
  await expect(analyse({ contents }, { plies: 0 })).rejects.toMatchObject({ code: 'bad-argument' });
}, 120_000);
