/** The engine's answers about a position as JSON. */
import type { Endgame, Solution } from '../engine/endgame/endgame';
import type { RankedMove } from '../engine/move-ranker';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { lineTexts } from './endgame-text';
import type { BestMoves, SolvedEndgame } from './json-types/engine';
import { shortMoveText } from './move-text';

export const rankedMoveJson = (move: RankedMove, rules: RuleSet): BestMoves['plays'][number] => ({
  move: shortMoveText(move, rules),
  score: move.score,
  tiles: move.kind === 'play' ? move.placed.length : 0,
  equity: Math.round(move.equity * 100) / 100,
  leave: writeTiles(move.leave, rules.tileSet),
});

export const endgameJson = (
  { source, sourceLine, wordList }: Pick<SolvedEndgame, 'source' | 'sourceLine' | 'wordList'>,
  { racks }: Endgame,
  { spread, proved, line, depth, nodes }: Solution,
  rules: RuleSet,
): SolvedEndgame => ({
  source,
  sourceLine,
  wordList,
  racks: racks.map((rack) => writeTiles(rack, rules.tileSet)),
  spread,
  proved,
  line: lineTexts(line, rules),
  scores: line.map(({ score }) => score),
  depth,
  nodes,
});
