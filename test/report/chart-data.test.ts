import { describe, expect, it } from 'vitest';
import { chartData } from '../../lib/report/chart-data';

function gameOf(recorded, corrected = recorded, findings = []) {
  return {
    transcript: { players: recorded[0].map(() => ({})) },
    turns: recorded.map((totals, i) => ({ recordedTotals: totals, correctedTotals: corrected[i] })),
    findings,
  };
}

// prettier-ignore
const SLIP = gameOf([[20, 0], [20, 15]], [[20, 0], [20, 25]], [
  { kind: 'rack', severity: 'warning', turn: 0, player: 0 },
  { kind: 'misscore', severity: 'error', turn: 1, player: 1 },
  { kind: 'misaddition', severity: 'error', turn: 1, player: 1 },
  { kind: 'missed-bingo', severity: 'info', turn: 1, player: 1, best: {} },
]);

describe('chartData', () => {
  it('gives a recorded line only to a player whose totals were wrong', () => {
    expect(chartData(SLIP, 'totals').series).toEqual([
      { player: 0, corrected: [0, 20, 20] },
      { player: 1, corrected: [0, 0, 25], recorded: [0, 0, 15] },
    ]);
  });

  it('marks errors and missed bingos once a turn, on the corrected line', () => {
    expect(chartData(SLIP, 'totals').marks).toEqual([
      { kind: 'error', step: 2, value: 25 },
      { kind: 'missed-bingo', step: 2, value: 25 },
    ]);
  });

  it('shows the lead between two players as one line that carries the marks of both', () => {
    const { series, marks, extent } = chartData(SLIP, 'lead');
    expect(series).toEqual([{ player: 0, corrected: [0, 20, -5], recorded: [0, 20, 5] }]);
    expect(marks.map(({ value }) => value)).toEqual([-5, -5]);
    expect(extent).toEqual([-5, 20]);
  });

  it('measures each of three players against their best opponent', () => {
    const { series } = chartData(gameOf([[30, 10, 22]]), 'lead');
    expect(series.map(({ corrected }) => corrected[1])).toEqual([8, -20, -8]);
  });

  it('marks a bingo that was rightly passed up apart from a missed one', () => {
    const turns = [undefined, { status: 'graded', grade: 'best', bingo: 'passed-up' }];
    const { marks } = chartData({ ...SLIP, moves: { reviewed: true, turns } }, 'totals');
    expect(marks.map(({ kind }) => kind)).toEqual(['error', 'passed-up']);
  });

  it('charts win chances about an even 50, with gaps, and marks errors, or else the worst moves', () => {
    const turns = ['inaccuracy', 'blunder', 'mistake'].map((grade) => ({
      status: 'graded',
      grade,
    }));
    const moves = { reviewed: true, turns, winChances: [0.25, 1, undefined] };
    const { series, marks } = chartData({ ...SLIP, moves }, 'chance');
    expect(series).toEqual([{ player: 0, corrected: [NaN, -25, 50, NaN] }]);
    expect(marks).toEqual([{ kind: 'error', step: 2, value: 50 }]);
    expect(chartData({ ...SLIP, findings: [], moves }, 'chance').marks).toEqual([
      { kind: 'blunder', step: 2, value: 50 },
    ]);
  });
});
