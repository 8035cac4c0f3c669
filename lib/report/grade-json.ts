/** The engine's part of a game's JSON line. Scripts rely on these fields: add, but never rename or remove. */
import type { CheckedGame } from '../review/checked-game';
import type { RatedMove, TurnGrade } from '../review/grading/graded-moves';
import { moveQuality } from '../review/grading/move-quality';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { describeMoveReview, describeReason, UNGRADED_TEXTS } from './grade-text';
import { shortMoveText } from './move-text';

const points = (value: number): number => Math.round(value * 100) / 100;
const chance = (value?: number): number | undefined => value && Math.round(value * 1e4) / 1e4;

export function reviewJson(game: CheckedGame): object | undefined {
  const { moves } = game;
  if (!moves) return undefined;
  const basis = moves.reviewed ? { ranking: moves.ranking } : { reason: moves.reason };
  return { reviewed: moves.reviewed, ...basis, message: describeMoveReview(game) };
}

export function qualityJson(game: CheckedGame, player: number): object | undefined {
  if (!game.moves?.reviewed) return undefined;
  const quality = moveQuality(game, player);
  return {
    ...quality,
    pointsLost: points(quality.pointsLost),
    winChanceLost: game.moves.winChances && chance(quality.winChanceLost),
  };
}

export function turnReviewJson({ moves, rules }: CheckedGame, index: number): object {
  if (!moves?.reviewed) return {};
  const turn = moves.turns[index];
  const first = moves.winChances?.[index];
  return {
    winChances: first === undefined ? undefined : [chance(first), chance(1 - first)],
    review: turn && gradeJson(turn, rules),
  };
}

function gradeJson(turn: TurnGrade, rules: RuleSet): object {
  const best = turn.best?.map((rated) => moveJson(rated, rules));
  if (turn.status === 'ungraded') {
    return { status: turn.status, why: turn.why, message: UNGRADED_TEXTS[turn.why], best };
  }
  return {
    status: turn.status,
    method: turn.method,
    grade: turn.grade,
    pointsLost: points(turn.pointsLost),
    winChanceLost: chance(turn.winChanceLost),
    atLeast: turn.atLeast,
    bingo: turn.bingo,
    samples: turn.samples,
    reasons: turn.reasons.map((reason) => ({
      kind: reason.kind,
      message: describeReason(reason, rules),
    })),
    played: moveJson(turn.played, rules),
    best,
  };
}

function moveJson({ move, value, winChance, margins, line }: RatedMove, rules: RuleSet): object {
  return {
    move: shortMoveText(move, rules),
    word: move.kind === 'play' ? writeTiles(move.word, rules.tileSet) : undefined,
    score: move.score,
    leave: writeTiles(move.leave, rules.tileSet),
    value: points(value),
    winChance: chance(winChance),
    margins: margins && { value: points(margins.value), winChance: chance(margins.winChance) },
    line: line?.map((each) => shortMoveText(each, rules)),
  };
}
