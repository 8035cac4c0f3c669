/** A game and the lines that branch from it. A node's first child carries its line on. */
import { play, type Move } from './move';
import type { Position } from './position';
import type { Tile } from '../rules/tiles';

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

/** Which child to take at each node, from the root. The main line is all zeros. */
export type Path = readonly number[];

export const mainPath = (length: number): Path => new Array<number>(length).fill(0);

/** A path that runs out of the tree stops at the last node on it. */
export function nodeAt<Evaluation>(root: GameNode<Evaluation>, path: Path): GameNode<Evaluation> {
  let node = root;
  for (const index of path) {
    if (!node.children[index]) break;
    node = node.children[index];
  }
  return node;
}

/** A copy of the tree in which `moves` are played on from the node at `path`, as its last child. */
export function addLine<Evaluation>(
  root: GameNode<Evaluation>,
  path: Path,
  moves: readonly Move[],
): GameNode<Evaluation> {
  const { children } = root;
  if (path.length > 0) {
    const [index, ...rest] = path;
    return { ...root, children: children.with(index, addLine(children[index], rest, moves)) };
  }
  if (moves.length === 0) return root;
  const [move, ...later] = moves;
  const node = { move, position: play(root.position, move), notes: [], children: [] };
  return { ...root, children: [...children, addLine<Evaluation>(node, [], later)] };
}
