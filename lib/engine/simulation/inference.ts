/** What an opponent probably kept, judging by the move that they made. */
import type { Move } from '../../game/move';
import type { Position } from '../../game/position';
import type { Tile } from '../../rules/tiles';

/** Its racks and the move's leave are never looked at, since the mover could not see them. */
export interface LastTurn {
  position: Position;
  move: Move;
}

export interface LikelyLeave {
  /** How many tiles were kept. */
  size: number;
  /** By tile: the chance that the leave holds one or more, with the inference and without it. */
  tiles: { tile: Tile; chance: number; baseChance: number }[];
  /** The likeliest whole leaves, likeliest first. */
  leaves: { tiles: Tile[]; chance: number }[];
}
