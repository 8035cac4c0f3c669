/** Holds win chances against how games of self-play ended. */
import { winChance } from '../../lib/engine/win-chance';

/** What each use knows of a position. */
export const USES = {
  'chart, no leave known': (outcome) => ({ ...outcome, otherLeave: undefined }),
  'after a move': (outcome) => ({ ...outcome, ownLeave: undefined }),
  'end of a simulated line': (outcome) => outcome,
};

export const STAGES_OF_GAME = {
  'bag over 60': ({ bagSize }) => bagSize > 60,
  'bag 31 to 60': ({ bagSize }) => bagSize > 30 && bagSize <= 60,
  'bag 8 to 30': ({ bagSize }) => bagSize > 7 && bagSize <= 30,
  'bag 1 to 7': ({ bagSize }) => bagSize > 0 && bagSize <= 7,
  'bag empty': ({ bagSize }) => bagSize === 0,
};

/** The widest gap in percentage points, among bands of chance: 0 to 10%, 10 to 20% and so on. */
export function worstGap(outcomes, known, bandCount = 10) {
  const bands = Array.from({ length: bandCount }, () => ({ count: 0, gap: 0 }));
  for (const outcome of outcomes) {
    const chance = winChance(known(outcome));
    const band = bands[Math.min(bandCount - 1, Math.floor(chance * bandCount))];
    band.count++;
    band.gap += outcome.result - chance;
  }
  return 100 * Math.max(...bands.map(({ count, gap }) => Math.abs(gap) / Math.max(1, count)));
}
