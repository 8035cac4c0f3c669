/** A game and the lines that branch from it. A node's first child carries its line on. */
import type { Tile } from '../rules/tiles';
import type { Move } from './move';
import type { Position } from './position';

export interface GameNode<Evaluation = unknown> {
  /** Absent at the root, where the record does not give it, and for an event such as a challenge. */
  move?: Move;
  /** After the move. */
  position: Position;
  notes: string[];
  /** Of the move, against the others that the parent's position allowed. */
  evaluation?: Evaluation;
  /** The rack that the user has chosen for trying moves from here. */
  chosenRack?: Tile[];
  /** The text of a move that was tried before the game was changed, and that no longer fits. */
  unfit?: string;
  children: GameNode<Evaluation>[];
}
