/** The engine's answers about a position as JSON. */
import type { Solution } from '../engine/endgame/endgame';
import type { ValuedMove } from '../game/move';
import type { Position } from '../game/position';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import type { BestMoves, SolvedEndgame } from './json-types/engine';
import { shortMoveText } from './move-text';

export const rankedMoveJson = (
  { move, value }: ValuedMove,
  rules: RuleSet,
): BestMoves['plays'][number] => ({
  move: shortMoveText(move, rules),
  score: move.score,
  tiles: move.kind === 'play' ? move.placed.length : 0,
  equity: Math.round(value * 100) / 100,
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
