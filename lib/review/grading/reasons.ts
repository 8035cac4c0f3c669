/** Why a move fell short of the best. A reason is given only where the two moves' numbers show it. */
import { isBingo, type Move, type ValuedMove } from '../../game/move';
import type { Position } from '../../game/position';
import { boardWith, hasTile, neighbour, type Board } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK, letterOf, type Tile } from '../../rules/tiles';
import type { GradedTurn, Reason, Result } from './graded-moves';
import { drawReasons, outlookReasons } from './outlook-reasons';

/** A smaller difference in score or leave explains nothing. */
const TELLING_POINTS = 3;
const MOST_REASONS = 3;
const VOWELS = ['A', 'E', 'I', 'O', 'U'];
/** An S is worth about this much, and a blank more; spending one for less is cheap. */
const FAIR_PRICES = { 's-spent': 8, 'blank-spent': 25 };

export function reasonsFor(position: Position, turn: GradedTurn): Reason[] {
  const { played, method } = turn;
  const [best] = turn.best;
  const scoreGap = best.move.score - played.move.score;
  const restGap = best.value - played.value - scoreGap;
  const ofChoice = choiceReasons(position, turn);
  if (method === 'endgame') return [...endgameReasons(best, played), ...ofChoice];

  const ofOutlook = [...drawReasons(best, played), ...outlookReasons(position, best, played)];
  // What the opponent's reply takes is no fault of the leave.
  const replyGap = (played.next?.reply.meanScore ?? 0) - (best.next?.reply.meanScore ?? 0);
  const hasLeaveGap =
    method !== 'score' && method !== 'pre-endgame' && restGap - replyGap >= TELLING_POINTS;
  const ofLeave = hasLeaveGap ? leaveReasons(position, best.move, played.move) : [];
  if (hasLeaveGap && method === 'equity' && ofLeave.length === 0 && best.move.leave.length > 0) {
    ofLeave.push({ kind: 'weaker-leave', leave: best.move.leave, points: Math.round(restGap) });
  }
  const isRestFirst = restGap > scoreGap && ofChoice[0]?.kind === 'higher-score';
  const ofRest = replyGap * 2 > restGap ? [...ofOutlook, ...ofLeave] : [...ofLeave, ...ofOutlook];
  const reasons = isRestFirst ? [...ofRest, ...ofChoice] : [...ofChoice, ...ofRest];
  const isOpener = opensTripleLane(position, played.move) && !opensTripleLane(position, best.move);
  if (isOpener && (!played.next || replyGap >= TELLING_POINTS))
    reasons.push({ kind: 'triple-opened' });
  return reasons.slice(0, MOST_REASONS);
}

const letters = (move: Move): string =>
  move.kind === 'play' ? move.word.map(letterOf).join() : '';

/** At most one: what kind of move the best was, or how it scored more. */
function choiceReasons({ rules }: Position, turn: GradedTurn): Reason[] {
  const [best, played] = [turn.best[0].move, turn.played.move];
  const points = best.score - played.score;
  if (turn.bingo === 'missed') return [{ kind: 'bingo-missed' }];
  if (best.kind === 'exchange' && played.kind !== 'exchange') return [{ kind: 'should-exchange' }];
  if (best.kind === 'play' && played.kind !== 'play') return [{ kind: 'should-play' }];
  if (points > 0 && letters(best) === letters(played)) return [{ kind: 'better-place', points }];
  if (points > 0 && isBingo(best, rules) && isBingo(played, rules)) {
    return [{ kind: 'higher-bingo', points }];
  }
  return points >= TELLING_POINTS ? [{ kind: 'higher-score', points }] : [];
}

const countIn = (tiles: readonly Tile[], tile: Tile): number =>
  tiles.filter((each) => each === tile).length;

function leaveReasons({ rules }: Position, best: Move, played: Move): Reason[] {
  const { letters: alphabet } = rules.tileSet;
  const keptMore = (tile: Tile): number => countIn(played.leave, tile) - countIn(best.leave, tile);
  const vowelsIn = ({ leave }: Move): number =>
    leave.filter((tile) => VOWELS.includes(alphabet[tile])).length;
  const consonantsIn = (move: Move): number =>
    move.leave.length - vowelsIn(move) - countIn(move.leave, BLANK);
  const reasons: Reason[] = [];

  const points = played.score - best.score;
  const prized = { 'blank-spent': BLANK, 's-spent': alphabet.indexOf('S') };
  for (const kind of ['blank-spent', 's-spent'] as const) {
    const isSpent = played.kind === 'play' && keptMore(prized[kind]) < 0;
    if (isSpent && points < FAIR_PRICES[kind]) reasons.push({ kind, points });
  }
  if (keptMore(alphabet.indexOf('Q')) > 0) reasons.push({ kind: 'q-kept' });

  const [vowels, consonants] = [vowelsIn(played), consonantsIn(played)];
  const vowelSurplus = vowels - consonants;
  if (vowels >= 3 && vowelSurplus >= 2 && vowelSurplus > vowelsIn(best) - consonantsIn(best)) {
    reasons.push({ kind: 'vowels-kept', count: vowels });
  }
  const isVowelless = vowels === 0 && consonants === played.leave.length;
  const hasY = played.leave.includes(alphabet.indexOf('Y'));
  const isBestBalanced = vowelsIn(best) > 0 || consonantsIn(best) < consonants;
  if (isVowelless && !hasY && consonants >= 3 && isBestBalanced) {
    reasons.push({ kind: 'no-vowels-kept', count: consonants });
  }
  // A pair of Es or Ss, or of blanks, does a rack no harm.
  const harmfulFrom = (tile: Tile): number => (['E', 'S'].includes(alphabet[tile]) ? 3 : 2);
  const [tile] = played.leave
    .filter((each) => each !== BLANK && keptMore(each) > 0)
    .filter((each) => countIn(played.leave, each) >= harmfulFrom(each))
    .sort((a, b) => countIn(played.leave, b) - countIn(played.leave, a));
  if (tile !== undefined) {
    reasons.push({ kind: 'duplicates-kept', tile, count: countIn(played.leave, tile) });
  }
  return reasons;
}

const resultOf = ({ winChance }: ValuedMove): Result =>
  winChance === 1 ? 'win' : winChance === 0 ? 'loss' : 'tie';

const goesOut = (move?: Move): boolean => move?.kind === 'play' && move.leave.length === 0;

function endgameReasons(best: ValuedMove, played: ValuedMove): Reason[] {
  const reasons: Reason[] = [];
  const [from, to] = [resultOf(best), resultOf(played)];
  if (from !== to && best.proved !== false && played.proved !== false)
    reasons.push({ kind: 'result-worsened', from, to });
  if (goesOut(best.move) !== goesOut(played.move)) {
    reasons.push({ kind: goesOut(best.move) ? 'not-out' : 'out-too-soon' });
  } else if (goesOut(played.line?.[1]) && !goesOut(best.line?.[1])) {
    reasons.push({ kind: 'let-out' });
  }
  return reasons;
}

const SIDES = [-1, 1] as const;

/** A lane runs from the square to a tile within a rack's reach. A `clear` one has no tile beside it. */
function hasLane(board: Board, triple: number, rules: RuleSet, kind: 'clear' | 'any'): boolean {
  const {
    layout: { size },
    rackSize,
  } = rules;
  const isClear = (square: number, across: boolean): boolean =>
    square >= 0 &&
    (kind === 'any' ||
      SIDES.every((side) => !hasTile(board, neighbour(square, size, !across, side))));
  const reachesTile = (across: boolean, side: -1 | 1): boolean => {
    for (let square = triple, used = 0; used < rackSize && isClear(square, across); used++) {
      square = neighbour(square, size, across, side);
      if (hasTile(board, square)) return true;
    }
    return false;
  };
  if (hasTile(board, triple)) return false;
  return SIDES.some((side) => reachesTile(true, side) || reachesTile(false, side));
}

export function opensTripleLane({ rules, board: before }: Position, move: Move): boolean {
  if (move.kind !== 'play') return false;
  const after = boardWith(before, move.placed);
  return rules.layout.wordMultipliers.some(
    (multiplier, square) =>
      multiplier >= 3 &&
      hasLane(after, square, rules, 'clear') &&
      !hasLane(before, square, rules, 'any'),
  );
}
