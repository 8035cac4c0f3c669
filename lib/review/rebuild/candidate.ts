/** One possible history of the game: a board, the tiles off it, and how unlikely it all is. */
import { emptyBoard, putTiles, type Board, type PlacedTile } from '../../rules/board';
import { rackTileOf, tileSetSize } from '../../rules/tiles';
import type { Clue, Sheet } from './clues';
import { COST } from './costs';

/** One way to play a clue. */
export interface Laying {
  across: boolean;
  placed: PlacedTile[];
  score: number;
  /** The sheet gives another score. */
  isSlip: boolean;
}

/** A history, without its board: most are dropped before they need one. */
export interface Branch {
  previous?: Branch;
  /** Absent where the word is given no place. */
  move?: Laying;
  cost: number;
  /** The part of `cost` that a faultless sheet would not have. */
  strain: number;
}

export interface Candidate {
  path: Branch;
  board: Board;
  isEmpty: boolean;
  /** False once a play is missing from the board. */
  isWhole: boolean;
  /** By tile: how many may still be played. */
  unplayed: number[];
  bag: number;
  rackSizes: number[];
}

export function firstCandidate({ rules, playerCount, leftover }: Sheet): Candidate {
  const unplayed = [...rules.tileSet.counts];
  for (const tile of leftover) unplayed[tile]--;
  return {
    path: { cost: 0, strain: 0 },
    board: emptyBoard(rules.layout),
    isEmpty: true,
    isWhole: true,
    unplayed,
    bag: tileSetSize(rules.tileSet) - playerCount * rules.rackSize,
    rackSizes: new Array<number>(playerCount).fill(rules.rackSize),
  };
}

export function advance(
  from: Candidate,
  path: Branch,
  { player, withdrawn, followsLostTurn }: Clue,
): Candidate {
  if (withdrawn) return { ...from, path };
  if (!path.move) return { ...from, path, isWhole: false };
  const { placed } = path.move;
  const board = from.board.slice();
  putTiles(board, placed);
  const unplayed = from.unplayed.slice();
  for (const { tile } of placed) unplayed[rackTileOf(tile)]--;
  const drawn = Math.min(from.bag, placed.length);
  const rackSizes = from.rackSizes.with(player, from.rackSizes[player] + drawn - placed.length);
  const isWhole = from.isWhole && !followsLostTurn;
  return { path, board, isEmpty: false, isWhole, unplayed, bag: from.bag - drawn, rackSizes };
}

/** The path with the cost of the ending: going out takes an empty rack, and earns what is left. */
export function finish(
  { path, isWhole, rackSizes, unplayed }: Candidate,
  { goingOut, leftover, rules }: Sheet,
): Branch {
  if (!goingOut) return path;
  const value = unplayed.reduce((sum, count, tile) => sum + count * rules.tileSet.values[tile], 0);
  const { player, score = value } = goingOut;
  let extra = 0;
  if (isWhole && rackSizes[player] > 0) extra = COST.wrongTileCount;
  else if (isWhole && leftover.length === 0 && score !== value && score !== 2 * value)
    extra = COST.wrongLeftoverValue;
  return { ...path, cost: path.cost + extra, strain: path.strain + extra };
}

/** The move for each clue, in order. */
export function movesOf(path: Branch): (Laying | undefined)[] {
  const moves: (Laying | undefined)[] = [];
  for (let at = path; at.previous; at = at.previous) moves.push(at.move);
  return moves.reverse();
}
