/** What the lines played so far say about their candidates. */
import type { Move, ValuedMove } from '../../game/move';

/** A move's results by sample. Every move's sample of the same number had the same tiles. */
export interface Runs {
  move: Move;
  spreads: number[];
  chances: number[];
  /** What ranks moves, from `meritOf`. */
  merits: number[];
  logs: Int16Array[];
}

export interface Estimate {
  mean: number;
  /** The standard error. */
  error: number;
}

/** A 95% interval reaches this many standard errors each way. */
export const ERRORS_IN_MARGIN = 1.96;
/** About what a point of spread does for the win chance of an even game. */
const CHANCE_OF_A_POINT = 0.003;
/** So that spread tells in a decided game. */
const MERIT_OF_A_POINT = 0.0001;
/** No spread makes up for a win chance that is lower by this much. */
const CLEARLY_LOWER = 0.005;

/** `chance` is absent under rules that have no win chances. */
export const meritOf = (spread: number, chance?: number): number =>
  chance === undefined ? CHANCE_OF_A_POINT * spread : chance + MERIT_OF_A_POINT * spread;

/** Of `values`, or of how far they are above `others` over the samples that both have. */
export function estimateOf(values: readonly number[], others?: readonly number[]): Estimate {
  const count = Math.min(values.length, others?.length ?? Infinity);
  let [sum, squares] = [0, 0];
  for (let at = 0; at < count; at++) {
    const value = values[at] - (others ? others[at] : 0);
    sum += value;
    squares += value * value;
  }
  const variance = Math.max(0, squares - sum ** 2 / count) / Math.max(1, count - 1);
  return { mean: sum / count, error: Math.sqrt(variance / count) };
}

/** Among those with the most samples. Of equals, the first leads. */
export function leaderOf(field: readonly Runs[]): Runs {
  const most = Math.max(...field.map(({ merits }) => merits.length));
  const running = field
    .filter(({ merits }) => merits.length === most)
    .map((runs) => ({
      runs,
      merit: estimateOf(runs.merits).mean,
      chance: runs.chances.length > 0 ? estimateOf(runs.chances).mean : 0,
    }));
  const bar = Math.max(...running.map(({ chance }) => chance)) - CLEARLY_LOWER;
  return running.filter(({ chance }) => chance >= bar).reduce((a, b) => (b.merit > a.merit ? b : a))
    .runs;
}

/**
 * Best first. A move that was dropped had only the first samples, so its figures are set by its gap
 * to the leader on those, which leaves out their luck.
 */
export function standingsOf(field: readonly Runs[]): [Runs, ValuedMove][] {
  const leader = leaderOf(field);
  const behind = new Map(field.map((runs) => [runs, estimateOf(leader.merits, runs.merits).mean]));
  const others = field.filter((runs) => runs !== leader);
  others.sort((a, b) => Number(behind.get(a)) - Number(behind.get(b)));
  return [leader, ...others].map((runs) => {
    const figures = (measure: 'spreads' | 'chances'): Estimate & { margin: number } => {
      if (runs[measure].length === 0) return { mean: 0, error: 0, margin: 0 };
      const gap = estimateOf(leader[measure], runs[measure]);
      const margin = ERRORS_IN_MARGIN * estimateOf(runs[measure]).error;
      return { mean: estimateOf(leader[measure]).mean - gap.mean, error: gap.error, margin };
    };
    const [spread, chance] = [figures('spreads'), figures('chances')];
    const rated: ValuedMove = {
      move: runs.move,
      value: spread.mean,
      ...(runs.chances.length > 0 && { winChance: Math.min(1, Math.max(0, chance.mean)) }),
      margins: { value: spread.margin, winChance: chance.margin },
      gapErrors: { value: spread.error, winChance: chance.error },
      samples: runs.merits.length,
    };
    return [runs, rated];
  });
}
