/** The engine's answers as JSON: its part of a game's, and those about a position. */
import type { Solution } from '../engine/endgame/endgame';
import type { Position } from '../game/position';
import type { CheckedGame } from '../review/checked-game';
import type { NextTurns, ValuedMove } from '../game/move';
import type { QualitySums } from '../review/grading/graded-moves';
import { moveQuality, turnGradeAt } from '../review/grading/move-quality';
import type { Depth } from '../review/grading/ratings';
import { columnName, coordinateText, squareName } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { describeMoveReview, describeReason, UNGRADED_TEXTS } from './grade-text';
import type { BestMoves, SolvedEndgame } from './json-types/engine';
import type * as Json from './json-types/review';
import { shortMoveText } from './move-text';

export const points = (value: number): number => Math.round(value * 100) / 100 + 0;
const chance = (value: number): number => Math.round(value * 1e4) / 1e4;

export function reviewJson(game: CheckedGame): Json.GameReview | undefined {
  const { moves } = game;
  return (
    moves && {
      reviewed: moves.reviewed,
      ranking: moves.reviewed ? moves.ranking : undefined,
      why: moves.reviewed ? undefined : moves.reason,
      message: describeMoveReview(game),
    }
  );
}

export function qualityJson(quality: QualitySums, hasWinChances: boolean): Json.MoveQuality {
  return {
    turnsGraded: quality.turnsGraded,
    turnsUngraded: quality.turnsUngraded,
    pointsLost: points(quality.pointsLost),
    winChanceLost: hasWinChances ? chance(quality.winChanceLost) : undefined,
    grades: quality.grades,
    bingosMissed: quality.bingosMissed,
    bingosPassedUp: quality.bingosPassedUp,
  };
}

export function playerQualityJson(game: CheckedGame, player: number): Json.MoveQuality | undefined {
  if (!game.moves?.reviewed) return undefined;
  return qualityJson(moveQuality(game, player), game.moves.winChances !== undefined);
}

export function winChancesJson({ moves }: CheckedGame, index: number): number[] | undefined {
  const first = moves?.reviewed ? moves.winChances?.[index] : undefined;
  return first === undefined ? undefined : [chance(first), chance(1 - first)];
}

export function turnReviewJson(game: CheckedGame, index: number): Json.TurnReview | undefined {
  const turn = turnGradeAt(game, index);
  if (!turn) return undefined;
  const { rules } = game;
  if (turn.status === 'ungraded') {
    const best = turn.best?.map((rated) => moveJson(rated, rules));
    return { status: turn.status, why: turn.why, message: UNGRADED_TEXTS[turn.why], best };
  }
  const inFull = (rated: ValuedMove): Json.RatedMove => ({
    ...moveJson(rated, rules),
    ...tablesJson(rated, rules),
  });
  return {
    status: turn.status,
    method: turn.method,
    grade: turn.grade,
    pointsLost: points(turn.pointsLost),
    winChanceLost: turn.winChanceLost && chance(turn.winChanceLost),
    atLeast: turn.atLeast,
    bingo: turn.bingo,
    samples: turn.samples,
    ...depthJson(turn, rules),
    reasons: turn.reasons.map((reason) => ({
      kind: reason.kind,
      message: describeReason(reason, rules),
    })),
    played: inFull(turn.played),
    // The tables are long, so only the two moves that the grade compares have them.
    best: turn.best.map((rated, rank) => (rank === 0 ? inFull(rated) : moveJson(rated, rules))),
  };
}

export function moveJson(
  { move, value, winChance, margins, line, proved }: ValuedMove,
  rules: RuleSet,
): Json.RatedMove {
  return {
    move: shortMoveText(move, rules),
    word: move.kind === 'play' ? writeTiles(move.word, rules.tileSet) : undefined,
    score: move.score,
    leave: writeTiles(move.leave, rules.tileSet),
    value: points(value),
    winChance: winChance && chance(winChance),
    margins: margins && { value: points(margins.value), winChance: chance(margins.winChance) },
    line: line?.map((each) => shortMoveText(each, rules)),
    proved,
  };
}

export function tablesJson(
  { draws, next }: ValuedMove,
  rules: RuleSet,
): Pick<Json.RatedMove, 'draws' | 'next'> {
  return {
    draws: draws?.map(({ tiles, ways, value, winChance, proved }) => ({
      tiles: writeTiles(tiles, rules.tileSet),
      ways,
      value: points(value),
      winChance: chance(winChance),
      proved,
    })),
    next: next && nextJson(next, rules),
  };
}

function nextJson(
  { reply, own, replies, landings, bingoLanes }: NextTurns,
  { tileSet, layout }: RuleSet,
): Json.NextTurnsReport {
  const turnJson = ({ meanScore, bingoChance }: NextTurns['reply']): NextTurns['reply'] => ({
    meanScore: points(meanScore),
    bingoChance: chance(bingoChance),
  });
  const landed = landings.flatMap((percent, square) =>
    percent > 0 ? [[squareName(square, layout.size), percent / 100] as const] : [],
  );
  return {
    reply: turnJson(reply),
    own: own && turnJson(own),
    replies: replies.map(({ position, word, score, share }) => ({
      position: coordinateText(position),
      word: writeTiles(word, tileSet),
      score,
      share: chance(share),
    })),
    landings: Object.fromEntries(landed),
    bingoLanes: bingoLanes.map(({ across, line, share }) => ({
      lane: across ? String(line + 1) : columnName(line),
      share: chance(share),
    })),
  };
}

export function depthJson(
  { isEstimate, lines, plies, likelyLeave }: Depth & { isEstimate?: boolean },
  { tileSet }: RuleSet,
): Json.SearchReport {
  return {
    isEstimate,
    lines,
    plies,
    likelyLeave: likelyLeave && {
      size: likelyLeave.size,
      tiles: likelyLeave.tiles.map((each) => ({
        tile: writeTiles([each.tile], tileSet),
        chance: chance(each.chance),
        baseChance: chance(each.baseChance),
      })),
      leaves: likelyLeave.leaves.map((each) => ({
        tiles: writeTiles(each.tiles, tileSet),
        chance: chance(each.chance),
      })),
    },
  };
}

export const rankedMoveJson = (
  { move, value }: ValuedMove,
  rules: RuleSet,
): BestMoves['plays'][number] => ({
  move: shortMoveText(move, rules),
  score: move.score,
  tiles: move.kind === 'play' ? move.placed.length : 0,
  equity: points(value),
  leave: writeTiles(move.leave, rules.tileSet),
});

export const endgameJson = (
  { source, sourceLine, wordList }: Pick<SolvedEndgame, 'source' | 'sourceLine' | 'wordList'>,
  { racks, rules }: Position,
  { spread, proved, line, depth, nodes }: Solution,
): SolvedEndgame => ({
  source,
  sourceLine,
  wordList,
  racks: racks.map((rack) => writeTiles(rack, rules.tileSet)),
  spread,
  proved,
  line: line.map((move) => shortMoveText(move, rules)),
  scores: line.map(({ score }) => score),
  depth,
  nodes,
});
