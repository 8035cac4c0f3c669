/** Why a move fell short of the best, as shown by what followed each when it was played out. */
import { placedBy, type Move, type NextTurns, type ValuedMove } from '../../game/move';
import type { Position } from '../../game/position';
import type { Reason } from './graded-moves';

type Lane = NextTurns['bingoLanes'][number];

/** Smaller differences could be noise, and would explain little. */
const TELLING_CHANCE = 0.04;
const TELLING_POINTS = 4;
/** A lane is the only one if it takes this share of the opponent's bingos. */
const NEARLY_ALL = 0.85;

export function drawReasons(best: ValuedMove, played: ValuedMove): Reason[] {
  const [from, to] = [best.winChance ?? 0, played.winChance ?? 0];
  if (!best.draws || !played.draws || from <= to) return [];
  const isProved = best.proved === true && played.proved === true;
  return [{ kind: 'fewer-draws-won', from, to, isProved }];
}

/** At most one about the opponent's reply, and one about the mover's next turn. */
export function outlookReasons(position: Position, best: ValuedMove, played: ValuedMove): Reason[] {
  if (!best.next || !played.next) return [];
  const reasons: Reason[] = [];
  const [from, to] = [best.next.reply.bingoChance, played.next.reply.bingoChance];
  const points = played.next.reply.meanScore - best.next.reply.meanScore;
  if (to - from >= TELLING_CHANCE) {
    reasons.push(laneReason(position, best, played) ?? { kind: 'reply-bingos', from, to });
  } else if (points >= TELLING_POINTS) {
    reasons.push({ kind: 'bigger-reply', points: Math.round(points) });
  }
  const [own, bestOwn] = [played.next.own, best.next.own];
  if (!own || !bestOwn) return reasons;
  const ownPoints = bestOwn.meanScore - own.meanScore;
  if (bestOwn.bingoChance - own.bingoChance >= 2 * TELLING_CHANCE) {
    reasons.push({ kind: 'own-bingos', from: bestOwn.bingoChance, to: own.bingoChance });
  } else if (ownPoints >= TELLING_POINTS) {
    reasons.push({ kind: 'smaller-next-turn', points: Math.round(ownPoints) });
  }
  return reasons;
}

/** Where one lane makes most of the difference, and only one of the two moves comes near it. */
function laneReason(position: Position, best: ValuedMove, played: ValuedMove): Reason | undefined {
  if (!best.next || !played.next) return undefined;
  const [from, to] = [best.next.reply.bingoChance, played.next.reply.bingoChance];
  const bestLanes = best.next.bingoLanes;
  const isGone = ({ across, line, share }: Lane): boolean => {
    const left = bestLanes.find((lane) => lane.across === across && lane.line === line)?.share ?? 0;
    return left <= share / 4 && share - left >= (to - from) / 2;
  };
  const lane = played.next.bingoLanes.find(isGone);
  if (!lane) return undefined;
  const [blocks, opens] = [best, played].map(({ move }) => comesNear(position, move, lane));
  if (blocks === opens) return undefined;
  const { across, line, share } = lane;
  const kind = blocks ? 'lane-not-blocked' : 'lane-opened';
  return { kind, across, line, isOnly: share >= NEARLY_ALL * to, from, to };
}

function comesNear({ rules }: Position, move: Move, { across, line }: Lane): boolean {
  const { size } = rules.layout;
  return placedBy(move).some(
    ({ square }) => Math.abs((across ? Math.floor(square / size) : square % size) - line) <= 1,
  );
}
