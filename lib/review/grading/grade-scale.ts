/** How much a move must lose to earn each grade. docs/review.md explains the figures. */
import type { ValuedMove } from '../../game/move';
import { bagSize, type Position } from '../../game/position';
import type { Grade } from './graded-moves';
import type { Method } from './ratings';

export const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

export const isFault = (grade?: Grade): boolean => !!grade && grade !== 'best' && grade !== 'good';

/** The most that a move may lose and still be best, good, an inaccuracy and a mistake. */
type Scale = readonly [number, number, number, number];

const POINTS: Record<Method, Scale> = {
  equity: [0.5, 7, 15, 30],
  simulation: [0.5, 7, 15, 30],
  'pre-endgame': [0.5, 7, 15, 30],
  // Points given up for a better rack look like a loss here.
  score: [0, 15, 35, Infinity],
  endgame: [0, 7, 15, Infinity],
};
const SIMULATED_CHANCE: Scale = [0.0025, 0.03, 0.07, 0.15];
/** Points that hardly move the win chance make no mistake, however many they are. */
const STATIC_CHANCE_CAP: Scale = [-1, -1, 0.02, 0.1];
/** With this few tiles in the bag, blocking and timing may outweigh what equity sees. */
const LAST_DRAWS = 7;

const step = (loss: number, scale: Scale): number => scale.filter((most) => loss > most).length;
const INACCURACY = GRADES.indexOf('inaccuracy');

/** What `played` loses against `best`, less what a simulation's noise could explain. */
function sureLoss(best: ValuedMove, played: ValuedMove, measure: 'value' | 'winChance'): number {
  const noise = Math.hypot(best.margins?.[measure] ?? 0, played.margins?.[measure] ?? 0);
  return (best[measure] ?? 0) - (played[measure] ?? 0) - noise;
}

/** In an endgame. Where a value is not proved, the result must be more likely changed than not. */
function worsensResult(best: ValuedMove, played: ValuedMove): boolean {
  const isProved = best.proved !== false && played.proved !== false;
  return sureLoss(best, played, 'winChance') > (isProved ? 0 : 0.5);
}

export function gradeOf(
  position: Position,
  method: Method,
  best: ValuedMove,
  played: ValuedMove,
): Grade {
  const byPoints = step(sureLoss(best, played, 'value'), POINTS[method]);
  const chanceLost = sureLoss(best, played, 'winChance');
  const hasChances = best.winChance !== undefined;
  if (method === 'endgame') return worsensResult(best, played) ? 'blunder' : GRADES[byPoints];
  if (method === 'simulation' && hasChances) {
    return GRADES[Math.max(step(chanceLost, SIMULATED_CHANCE), Math.min(byPoints, INACCURACY))];
  }
  const byChance = hasChances ? step(chanceLost, STATIC_CHANCE_CAP) : Infinity;
  const bag = bagSize(position);
  const byBag = bag > 0 && bag <= LAST_DRAWS ? Math.max(INACCURACY, byPoints - 1) : Infinity;
  return GRADES[Math.min(byPoints, byChance, byBag)];
}

/** A bingo is rightly passed up for a move that gives up no more than this many points to it. */
const NEARLY_AS_GOOD = 3;

export function isAsGoodAs(played: ValuedMove, other: ValuedMove, method: Method): boolean {
  if (method === 'endgame' && worsensResult(other, played)) return false;
  const winsMore = (played.winChance ?? 0) - (other.winChance ?? 0) > SIMULATED_CHANCE[0];
  if (method === 'simulation' && winsMore) return true;
  return sureLoss(other, played, 'value') <= NEARLY_AS_GOOD;
}
