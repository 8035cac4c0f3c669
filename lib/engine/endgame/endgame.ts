/** Which positions the solver takes, and what it says of them. */
import type { Move, ValuedMove } from '../../game/move';
import { bagSize, rackOf, unseenTiles, withTrackedRack, type Position } from '../../game/position';

export interface Solution {
  /** What the player on turn gains on the other by the end of `line`, leftover tiles included. */
  spread: number;
  /** Neither player can do better than `line`. */
  proved: boolean;
  /** The players' moves by turns, to the end of the game. */
  line: Move[];
  /** How many turns `line` has. */
  depth: number;
  /** How many positions had their plays listed. */
  nodes: number;
}

/** `moves` are an endgame's, best first. */
export function solutionOf(rated: {
  moves: ValuedMove[];
  isEstimate?: boolean;
  positions?: number;
}): Solution {
  const [{ value, line = [] }] = rated.moves;
  const { isEstimate, positions = 0 } = rated;
  return { spread: value, proved: !isEstimate, line, depth: line.length, nodes: positions };
}

export type NoEndgame =
  | { cause: 'bag-not-empty'; tilesInBag: number }
  | { cause: 'no-rack' | 'game-over' | 'last-round' };

/** Fills a missing second rack with the unseen tiles, or says why the position cannot be solved. */
export function toEndgame(position: Position): Position | NoEndgame {
  // A position does not say who has had their last turn.
  if (position.rules.endsAfterLastRound) return { cause: 'last-round' };
  if (rackOf(position).length === 0) return { cause: 'no-rack' };
  const tilesInBag = bagSize(position);
  if (tilesInBag > 0) return { cause: 'bag-not-empty', tilesInBag };
  return unseenTiles(position).length === 0 ? { cause: 'game-over' } : withTrackedRack(position);
}
