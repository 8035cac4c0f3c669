import { expect, it } from 'vitest';
import { rankedRows } from '../../lib/report/grade-rows';

const rated = (tile, value, winChance?) => ({
  move: { kind: 'exchange', tiles: [], score: 0, leave: [tile] },
  value,
  winChance,
});
const BEST = [rated(1, 30, 0.6), rated(2, 20, 0.5)];

it.each([
  ['is listed once if it is among the best', 'equity', BEST[1], [false, true]],
  ['comes last if it is weaker', 'equity', rated(3, 5), [false, false, true]],
  ['comes first if it beats the list’s words', 'equity', rated(3, 40), [true, false, false]],
  ['is ranked by win chance once simulated', 'simulation', rated(3, 40, 0.4), [false, false, true]],
])('the played move %s', (_, method, played, expected) => {
  const rows = rankedRows({ status: 'graded', method, played, best: BEST });
  expect(rows.map(({ isPlayed }) => isPlayed)).toEqual(expected);
});
