import { afterAll, expect, test } from 'vitest';
import { BUDGETS } from '../../lib/analysis/grade';
import { readWritten } from '../../lib/game/entry';
import { play } from '../../lib/game/move';
import { bagSize } from '../../lib/game/position';
import { moveText } from '../../lib/report/grade-text';
import { turnOn } from '../../lib/review/grading/recorded-turns';
import { mainLine } from '../../lib/review/main-line';
import { parseCoordinate } from '../../lib/rules/coordinate';
import { readCgp } from '../support/cgp';
import { engineWith } from '../support/engines';
import { graded, positionAt } from '../support/grading';
import { shippedLeaves } from '../support/leaves';
import { SAMPLE_ENDGAME } from '../support/sample-endgame';
import { builtInList, tilesOf } from '../support/word-lists';

const list = 'international';
const loaded = [await builtInList(list), await shippedLeaves()];
const engineOf = (size) => engineWith(...loaded, size);
const [engine, wider, game] = [engineOf(1), engineOf(3), await graded()];
afterAll(() => [engine, wider].forEach((each) => each.close()));

const written = (position, at, word) => readWritten(position, parseCoordinate(at), word);

test('a turn gets the same grade as a position on its own as in its game', async () => {
  const { moves } = await engine.review(game, { list, budget: BUDGETS.review });
  for (const index of [0, 8, 21, 24]) {
    const [position, played] = structuredClone(turnOn(mainLine(game), index));
    const grade = await engine.analyse(position, { list, played, budget: BUDGETS.review });
    expect(grade).toMatchObject({ status: 'graded', ...moves.turns[index] });
  }
});

test('a review that simulates solves the pre-endgames, and charts their results', async () => {
  const budget = { ...BUDGETS.bulk, preEndgame: { nodes: 2000 }, simulation: { lines: 20 } };
  const { moves } = await engine.review(game, { list, budget });
  const solved = [...moves.turns.keys()].filter((at) => moves.turns[at]?.method === 'pre-endgame');
  const bags = mainLine(game).map(({ position }) => bagSize(position));
  expect(solved).toEqual([...bags.keys()].filter((at) => bags[at] > 0 && bags[at] <= 7));
  expect(moves.winChances[20]).toBe(moves.turns[20].played.winChance);
  expect((await wider.review(game, { list, budget })).moves).toEqual(moves);
});

test('an endgame that is not proved has a win chance short of certain', async () => {
  const { moves, isEstimate } = await engine.rate(positionAt(game, 22), {
    list,
    budget: { endgame: { nodes: 0 } },
  });
  const unproved = moves.filter(({ proved }) => !proved);
  expect([isEstimate, moves.length]).toEqual([true, 5]);
  expect(unproved.some(({ winChance }) => winChance > 0 && winChance < 1)).toBe(true);
});

test('a move in a variation is graded', async () => {
  const start = positionAt(game, 0);
  const after = play(start, written(start, '8G', 'ICY'));
  const position = { ...after, racks: after.racks.with(1, tilesOf('AEINRST')) };
  const played = written(position, 'H8', 'CAT');
  expect(await engine.analyse(position, { list, played })).toMatchObject({
    method: 'equity',
    grade: 'blunder',
    bingo: 'missed',
  });
});

test('no tile is made up for a rack that is not known', async () => {
  const budget = { ...BUDGETS.review, simulation: {} };
  for (const index of [6, 24]) {
    const position = { ...positionAt(game, index), racks: [tilesOf('A'), []] };
    const grade = await engine.analyse(position, { list, budget });
    expect(grade).toEqual({ status: 'ungraded', why: 'unknown-rack' });
  }
});

test('a set-up endgame is first seen at a glance, and then solved', async () => {
  const position = readCgp(SAMPLE_ENDGAME);
  const updates = [];
  const onUpdate = (turn) => updates.push(turn);
  const { why, best } = await engine.analyse(position, { list, budget: BUDGETS.review, onUpdate });
  expect(updates.map((turn) => [turn.best.length, turn.best[0].line])).toEqual([[5, undefined]]);
  expect([why, best[0].value, best[0].winChance]).toEqual(['unknown-move', 48, 1]);
  expect(best[0].line.map((move) => moveText(move, position.rules))[0]).toBe('N10 XERUs');
});

test('a position is simulated without a move, alike on any number of threads', async () => {
  const request = { list, budget: { top: 2, simulation: { lines: 100 } } };
  const alone = await engine.analyse(positionAt(game, 6), request);
  expect(alone.best.map(({ margins }) => margins.value > 0)).toEqual([true, true]);
  expect(await wider.analyse(positionAt(game, 6), request)).toEqual(alone);
});

test('a signal stops a simulation', async () => {
  const cancel = new AbortController();
  const onUpdate = (_, done) => done > 0 && cancel.abort(new Error('Enough.'));
  const request = {
    list,
    budget: { simulation: { lines: 2000 } },
    signal: cancel.signal,
    onUpdate,
  };
  await expect(engine.analyse(positionAt(game, 6), request)).rejects.toThrow('Enough.');
});
