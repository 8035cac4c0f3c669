/** The numbers behind a game's chart, apart from any way of drawing them. */
import type { CheckedGame } from '../review/checked-game';

export type ChartMode = 'totals' | 'lead';

/** Values are indexed by step: 0 is the start of the game, and `turn + 1` follows a turn. */
export interface ChartSeries {
  player: number;
  corrected: number[];
  /** Absent when it is the same as `corrected` throughout. */
  recorded?: number[];
}

export interface ChartMark {
  kind: 'error' | 'missed-bingo';
  step: number;
  /** On the corrected line. */
  value: number;
}

export interface ChartData {
  series: ChartSeries[];
  marks: ChartMark[];
  /** The lowest and highest value; it always includes 0. */
  extent: [number, number];
}

/** A lead is over the best opponent. Between two players it is one series, the first player's. */
export function chartData(game: CheckedGame, mode: ChartMode): ChartData {
  const { players } = game.transcript;
  const charted = mode === 'lead' && players.length === 2 ? players.slice(0, 1) : players;
  const series = charted.map((_, player) => seriesOf(game, mode, player));
  const values = series.flatMap(({ corrected, recorded = [] }) => [...corrected, ...recorded]);
  return {
    series,
    marks: marksOf(game, series),
    extent: [Math.min(0, ...values), Math.max(0, ...values)],
  };
}

function seriesOf({ turns }: CheckedGame, mode: ChartMode, player: number): ChartSeries {
  const valueOf = (totals: number[]): number =>
    mode === 'totals' ? totals[player] : leadOf(totals, player);
  const corrected = [0, ...turns.map((turn) => valueOf(turn.correctedTotals))];
  const recorded = [0, ...turns.map((turn) => valueOf(turn.recordedTotals))];
  const differs = recorded.some((value, step) => value !== corrected[step]);
  return differs ? { player, corrected, recorded } : { player, corrected };
}

function leadOf(totals: number[], player: number): number {
  const others = totals.filter((_, other) => other !== player);
  return totals[player] - (others.length > 0 ? Math.max(...others) : 0);
}

function marksOf({ findings }: CheckedGame, series: ChartSeries[]): ChartMark[] {
  const marks = new Map<string, ChartMark>();
  for (const { kind: findingKind, severity, turn, player } of findings) {
    if (findingKind !== 'missed-bingo' && severity !== 'error') continue;
    const kind = findingKind === 'missed-bingo' ? findingKind : 'error';
    const step = turn + 1;
    const value = (series[player] ?? series[0]).corrected[step];
    marks.set(`${kind} ${step}`, { kind, step, value });
  }
  return [...marks.values()];
}
