/** Running totals of samples. They hold whole numbers, so they add up exactly in any order. */

/** How a line ended for the mover: points gained on the other player, and the chance of winning. */
export interface LineEnd {
  spread: number;
  winChance: number;
}

/** `merit` ranks moves: the win chance, and a little for spread, which tells in a decided game. */
type Tallied = keyof LineEnd | 'merit';

export interface Moments {
  count: number;
  sum: number;
  squares: number;
}

/**
 * By measure and then by two candidates, `[a][b]` sums a less b over the samples that both had.
 * `[a][a]` sums a's own results.
 */
export type Tally = Record<Tallied, Moments[][]>;

export interface Estimate {
  mean: number;
  /** The standard error. */
  error: number;
  count: number;
}

/** A 95% interval reaches this many standard errors each way. */
export const ERRORS_IN_MARGIN = 1.96;

const MERIT_OF_A_POINT = 0.0002;
const STEPS_IN_ONE: Record<Tallied, number> = { spread: 64, winChance: 2 ** 16, merit: 2 ** 16 };
const MEASURES = Object.keys(STEPS_IN_ONE) as Tallied[];

export function emptyTally(candidates: number): Tally {
  const size = { length: candidates };
  const table = (): Moments[][] =>
    Array.from(size, () => Array.from(size, () => ({ count: 0, sum: 0, squares: 0 })));
  return { spread: table(), winChance: table(), merit: table() };
}

/** `ends[at]` is how the sample went for `candidates[at]`. */
export function addSample(tally: Tally, candidates: readonly number[], ends: LineEnd[]): void {
  const rated = ends.map(({ spread, winChance }) => ({
    spread,
    winChance,
    merit: winChance + MERIT_OF_A_POINT * spread,
  }));
  for (const measure of MEASURES) {
    const steps = rated.map((end) => Math.round(end[measure] * STEPS_IN_ONE[measure]));
    candidates.forEach((a, aAt) =>
      candidates.forEach((b, bAt) => {
        const moments = tally[measure][a][b];
        const value = a === b ? steps[aAt] : steps[aAt] - steps[bAt];
        moments.count++;
        moments.sum += value;
        moments.squares += value * value;
      }),
    );
  }
}

export function addTally(total: Tally, part: Tally): void {
  for (const measure of MEASURES) {
    const added = part[measure].flat();
    total[measure].flat().forEach((moments, at) => {
      moments.count += added[at].count;
      moments.sum += added[at].sum;
      moments.squares += added[at].squares;
    });
  }
}

/** It takes at least two samples. */
export function estimateOf({ count, sum, squares }: Moments, stepsInOne = 1): Estimate {
  const variance = Math.max(0, squares - sum ** 2 / count) / (count - 1);
  return { mean: sum / count / stepsInOne, error: Math.sqrt(variance / count) / stepsInOne, count };
}

export const resultOf = (tally: Tally, measure: Tallied, candidate: number): Estimate =>
  estimateOf(tally[measure][candidate][candidate], STEPS_IN_ONE[measure]);

/** How much better `a` did than `b` with the same tiles. */
export function gapBetween(tally: Tally, measure: Tallied, a: number, b: number): Estimate {
  const gap = estimateOf(tally[measure][a][b], STEPS_IN_ONE[measure]);
  return a === b ? { ...gap, mean: 0, error: 0 } : gap;
}
