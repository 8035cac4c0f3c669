/** The engine against itself: two players who each make the move with the best equity. */
import { isOver } from '../game/ending';
import { placedBy, type ValuedMove } from '../game/move';
import { rackOf, startPosition, withRacks, type Position } from '../game/position';
import type { Tile } from '../rules/tiles';
import { allTiles, playAndDraw, randomBag } from './bag';
import type { MoveGenerator } from './move-generator';
import type { Random } from './random';

export interface SelfPlayGame {
  /** Each move, with the position that it was made in. */
  turns: [Position, ValuedMove][];
  /** Before the leftover tiles are counted. */
  end: Position;
}

/** `beforeTurn` may search the generator's board, but must leave it and its arguments unchanged. */
export function playGame(
  generator: MoveGenerator,
  random: Random,
  beforeTurn?: (rack: readonly Tile[], bag: readonly Tile[]) => void,
): SelfPlayGame {
  const { rules, board } = generator;
  const tiles = allTiles(rules.tileSet);
  const bag = randomBag(tiles, random);
  const racks = [0, 1].map((player) => bag.draw(rules.rackSize, player));
  const turns: SelfPlayGame['turns'] = [];
  let position = withRacks(startPosition(rules), racks);
  let lastTurns = rules.endsAfterLastRound ? racks.length : Infinity;
  board.clear();
  while (!isOver(position) && lastTurns > 0) {
    beforeTurn?.(rackOf(position), tiles);
    const best = generator.bestMove(rackOf(position));
    turns.push([position, best]);
    if (tiles.length === 0) lastTurns--;
    position = playAndDraw(position, best.move, bag);
    board.put(placedBy(best.move));
  }
  return { turns, end: position };
}
