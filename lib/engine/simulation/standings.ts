/** What a tally says about its candidates. */
import { ERRORS_IN_MARGIN, gapBetween, resultOf, type LineEnd, type Tally } from './tally';

export interface CandidateRecord extends LineEnd {
  /** Its place in the list of candidates. */
  candidate: number;
  /** Half the width of each 95% interval. */
  margins: LineEnd;
  samples: number;
  /** How much of its gap to the kept candidate noise could explain. Both had the same tiles. */
  noise: LineEnd;
}

/** More than a 95% interval asks, since the leader is the luckiest of up to a dozen. */
const ERRORS_TO_BE_SURE = 2.6;

export function leaderAmong(tally: Tally, running: readonly number[]): number {
  return running.reduce((a, b) => (gapBetween(tally, 'merit', b, a).mean > 0 ? b : a));
}

/** The least by which `leader` is better than `candidate`, allowing for noise. */
export function sureGap(tally: Tally, leader: number, candidate: number): number {
  const { mean, error } = gapBetween(tally, 'merit', leader, candidate);
  return mean - ERRORS_TO_BE_SURE * error;
}

/**
 * Best first. A candidate that was dropped had only the first samples, so its figures are set by its
 * gap to the leader on those, which leaves out their luck.
 */
export function standingsOf(tally: Tally, leader: number, kept = leader): CandidateRecord[] {
  const behind = (candidate: number): number => gapBetween(tally, 'merit', leader, candidate).mean;
  const order = [...tally.merit.keys()].filter((candidate) => candidate !== leader);
  order.sort((a, b) => behind(a) - behind(b));
  return [leader, ...order].map((candidate) => {
    const mean = (measure: keyof LineEnd): number =>
      resultOf(tally, measure, leader).mean - gapBetween(tally, measure, leader, candidate).mean;
    const margin = (measure: keyof LineEnd): number =>
      ERRORS_IN_MARGIN * resultOf(tally, measure, candidate).error;
    const noise = (measure: keyof LineEnd): number =>
      ERRORS_TO_BE_SURE * gapBetween(tally, measure, candidate, kept).error;
    return {
      candidate,
      spread: mean('spread'),
      winChance: Math.min(1, Math.max(0, mean('winChance'))),
      margins: { spread: margin('spread'), winChance: margin('winChance') },
      samples: resultOf(tally, 'merit', candidate).count,
      noise: { spread: noise('spread'), winChance: noise('winChance') },
    };
  });
}
