/** How much a move must lose to earn each grade. docs/review.md explains the figures. */
import { ERRORS_IN_MARGIN } from '../../engine/simulation/standings';
import type { ValuedMove } from '../../game/move';
import { bagSize, type Position } from '../../game/position';
import type { Grade } from './graded-moves';
import type { Method } from './ratings';

export const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

export const isFault = (grade?: Grade): boolean => !!grade && grade !== 'best' && grade !== 'good';

/** Such a method ranks and grades moves by their win chance. */
export const isPlayedOut = (method: Method): boolean =>
  method === 'simulation' || method === 'pre-endgame';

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
/** Where moves were played out, and their win chances do not tell them apart. */
const POINTS_ALONE: Scale = [0.5, 7, 30, Infinity];
/** Fewer cannot even say how unsure they are. */
const FEWEST_SAMPLES = 10;
/** Points that hardly move the win chance make no mistake, however many they are. */
const STATIC_CHANCE_CAP: Scale = [-1, -1, 0.02, 0.1];
/** With this few tiles in the bag, blocking and timing may outweigh what equity sees. */
const LAST_DRAWS = 7;

const step = (loss: number, scale: Scale): number => scale.filter((most) => loss > most).length;
const [GOOD, INACCURACY] = [GRADES.indexOf('good'), GRADES.indexOf('inaccuracy')];

/** With a win chance further than this from even, points lost hardly move it. */
const UNDECIDED = 0.45;
/** Noise seldom takes a gap further from the truth than this many standard errors, in one direction. */
const ERRORS_EXCUSED = 1.5;

type Measure = 'value' | 'winChance';

const loss = (best: ValuedMove, played: ValuedMove, measure: Measure): number =>
  (best[measure] ?? 0) - (played[measure] ?? 0);

/** What `played` loses against `best`, less what noise could explain. */
function sureLoss(best: ValuedMove, played: ValuedMove, measure: Measure): number {
  const margin = Math.hypot(best.margins?.[measure] ?? 0, played.margins?.[measure] ?? 0);
  const error = played.gapErrors?.[measure] ?? margin / ERRORS_IN_MARGIN;
  return loss(best, played, measure) - ERRORS_EXCUSED * error;
}

/** For a method that plays moves out. */
function stepPlayedOut(best: ValuedMove, played: ValuedMove, lost: typeof loss): number {
  const points = lost(best, played, 'value');
  if (best.winChance === undefined) return step(points, POINTS.simulation);
  // In an open game, a move that gives up points for safety has lost only its win chance.
  const pointsTell =
    Math.abs(best.winChance - 0.5) > UNDECIDED || best.winChance === played.winChance;
  const byChance = step(lost(best, played, 'winChance'), SIMULATED_CHANCE);
  return Math.max(byChance, pointsTell ? step(points, POINTS_ALONE) : 0);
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
  if (isPlayedOut(method)) {
    // A move that may be as good as the best, but does not seem so, is good.
    const seemingly = Math.min(GOOD, stepPlayedOut(best, played, loss));
    if ((played.samples ?? Infinity) < FEWEST_SAMPLES) return GRADES[seemingly];
    return GRADES[Math.max(seemingly, stepPlayedOut(best, played, sureLoss))];
  }
  const byChance = hasChances ? step(chanceLost, STATIC_CHANCE_CAP) : Infinity;
  const bag = bagSize(position);
  const byBag = bag > 0 && bag <= LAST_DRAWS ? Math.max(INACCURACY, byPoints - 1) : Infinity;
  const isOutranked = chanceLost > STATIC_CHANCE_CAP[INACCURACY];
  return GRADES[Math.max(isOutranked ? GOOD : 0, Math.min(byPoints, byChance, byBag))];
}

/** Equity's favourite gives way to a move that the model makes clearly likelier to win. */
export function bestByEquity(moves: readonly ValuedMove[]): ValuedMove {
  const bar =
    Math.max(...moves.map(({ winChance = 0 }) => winChance)) - STATIC_CHANCE_CAP[INACCURACY];
  return moves.find(({ winChance = 0 }) => winChance >= bar) ?? moves[0];
}

/** A bingo is rightly passed up for a move that gives up no more than this many points to it. */
const NEARLY_AS_GOOD = 3;
const NEARLY_AS_LIKELY = 0.01;

export function isAsGoodAs(played: ValuedMove, best: ValuedMove, method: Method): boolean {
  if (method === 'endgame' && worsensResult(best, played)) return false;
  if (isPlayedOut(method) && sureLoss(best, played, 'winChance') > NEARLY_AS_LIKELY) return false;
  return sureLoss(best, played, 'value') <= NEARLY_AS_GOOD;
}
