/** The numbers behind a game's chart, apart from any way of drawing them. */
import { restsOnGuess, type CheckedGame } from '../review/checked-game';
import { isPassedUp, sureGradeAt } from '../review/grading/move-quality';
import { leadOf } from '../game/position';

export type ChartMode = 'totals' | 'lead' | 'chance';

/** Values are indexed by step: 0 is the start of the game, and `turn + 1` follows a turn. */
interface ChartSeries {
  player: number;
  /** NaN where there is no value. */
  corrected: number[];
  /** Absent when it is the same as `corrected` throughout. */
  recorded?: number[];
}

export interface ChartMark {
  kind: 'error' | 'missed-bingo' | 'passed-up' | 'mistake' | 'blunder';
  step: number;
  /** On the corrected line. */
  value: number;
}

export interface ChartData {
  mode: ChartMode;
  series: ChartSeries[];
  marks: ChartMark[];
  /** The lowest and highest value; it always includes 0. */
  extent: [number, number];
}

/** A lead is over the best opponent. Between two players it is one series, the first player's. */
export function chartData(game: CheckedGame, mode: ChartMode): ChartData {
  if (mode === 'chance') return chanceData(game);
  const { players } = game.transcript;
  const charted = mode === 'lead' && players.length === 2 ? players.slice(0, 1) : players;
  const series = charted.map((_, player) => seriesOf(game, mode, player));
  const values = series.flatMap(({ corrected, recorded = [] }) => [...corrected, ...recorded]);
  return {
    mode,
    series,
    marks: marksOf(game, series),
    extent: [Math.min(0, ...values), Math.max(0, ...values)],
  };
}

/** A chance is charted as a lead: the first player's percentage, less an even 50. */
export const EVEN_CHANCE = 50;

export const winChancesIn = ({ moves }: CheckedGame): (number | undefined)[] =>
  (moves?.reviewed && moves.winChances) || [];

function chanceData(game: CheckedGame): ChartData {
  const corrected = [NaN, ...winChancesIn(game).map((chance = NaN) => 100 * chance - EVEN_CHANCE)];
  const marks = corrected.flatMap((value, step): ChartMark[] => {
    const turn = sureGradeAt(game, step - 1);
    if (Number.isNaN(value)) return [];
    if (game.findings.some((it) => it.turn === step - 1 && it.severity === 'error')) {
      return [{ kind: 'error', step, value }];
    }
    return turn?.grade === 'mistake' || turn?.grade === 'blunder'
      ? [{ kind: turn.grade, step, value }]
      : [];
  });
  return {
    mode: 'chance',
    series: [{ player: 0, corrected }],
    marks,
    extent: [-EVEN_CHANCE, EVEN_CHANCE],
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

function marksOf(game: CheckedGame, series: ChartSeries[]): ChartMark[] {
  const marks = new Map<string, ChartMark>();
  const sure = game.findings.filter((finding) => !restsOnGuess(finding));
  for (const { kind: findingKind, severity, turn, player } of sure) {
    if (findingKind !== 'missed-bingo' && severity !== 'error') continue;
    const bingoKind = isPassedUp(game, turn) ? 'passed-up' : 'missed-bingo';
    const kind = findingKind === 'missed-bingo' ? bingoKind : 'error';
    const step = turn + 1;
    const value = (series[player] ?? series[0]).corrected[step];
    marks.set(`${kind} ${step}`, { kind, step, value });
  }
  return [...marks.values()];
}

/** The chart's shape in words, for those who cannot see it. */
export function describeLead({ turns, transcript: { players } }: CheckedGame): string {
  const leads = players.map((_, player) =>
    turns.map(({ correctedTotals }) => leadOf(correctedTotals, player)),
  );
  const peaks = players.map(({ name }, player) => {
    const most = Math.max(0, ...leads[player]);
    if (most === 0) return `${name} never led.`;
    return `${name} led by at most ${most}, after turn ${leads[player].indexOf(most) + 1}.`;
  });
  const leaders = turns
    .map((_, turn) => leads.findIndex((lead) => lead[turn] > 0))
    .filter((leader) => leader >= 0);
  const changes = leaders.filter((leader, at) => at > 0 && leader !== leaders[at - 1]).length;
  if (changes > 0)
    peaks.push(`The lead changed hands ${changes === 1 ? 'once' : `${changes} times`}.`);
  return peaks.join(' ');
}
