/** Tiles being laid on a board, and the play that they make. Every change gives a new entry. */
import { boardWith, EMPTY, neighbour, type PlacedTile } from '../rules/board';
import { coordinateOfSquare, type Coordinate } from '../rules/coordinate';
import { placeWord, type PlacementFault } from '../rules/placement';
import { scorePlay, type ScoredPlay } from '../rules/scoring';
import { readWord } from '../rules/tile-text';
import { BLANK, BLANK_FLAG, type Tile } from '../rules/tiles';
import { moveOfPlay, type Move } from './move';
import { freeTiles, rackOf, type Position } from './position';

/** A slot is an index in the entry's `tiles`, and does not change as the rack is rearranged. */
interface LaidTile extends PlacedTile {
  slot: number;
}

export interface TileEntry {
  position: Position;
  /** The known tiles of the rack, and then any that its unknown ones could be. */
  tiles: Tile[];
  /** The known tiles' slots, from left to right. */
  order: number[];
  /** In the order of laying. */
  laid: LaidTile[];
  cursor: number;
  across: boolean;
}

const unknownOn = (position: Position): number =>
  position.rackSizes[position.player] - rackOf(position).length;

export const startEntry = (position: Position): TileEntry => ({
  position,
  tiles: [...rackOf(position), ...(unknownOn(position) > 0 ? freeTiles(position) : [])],
  order: [...rackOf(position).keys()],
  laid: [],
  cursor: position.rules.layout.start,
  across: true,
});

export const laidAt = ({ laid }: TileEntry, square: number): LaidTile | undefined =>
  laid.find((tile) => tile.square === square);

export const isFree = (entry: TileEntry, square: number): boolean =>
  entry.position.board[square] === EMPTY && !laidAt(entry, square);

export const isOnRack = ({ laid }: TileEntry, slot: number): boolean =>
  laid.every((tile) => tile.slot !== slot);

/** How many of the rack's unknown tiles are not laid. */
export const unknownLeft = ({ position, order, laid }: TileEntry): number =>
  unknownOn(position) - laid.filter(({ slot }) => slot >= order.length).length;

/** A known tile is taken before an unknown one. */
export function slotHolding(entry: TileEntry, tile: Tile): number | undefined {
  const slots = unknownLeft(entry) > 0 ? [...entry.order, ...entry.tiles.keys()] : entry.order;
  return slots.find((slot) => entry.tiles[slot] === tile && isOnRack(entry, slot));
}

/** The first free square from the cursor onwards, if its line has one. */
export function nextFree(entry: TileEntry): number | undefined {
  const { size } = entry.position.rules.layout;
  let square = entry.cursor;
  while (square >= 0 && !isFree(entry, square)) square = neighbour(square, size, entry.across, 1);
  return square < 0 ? undefined : square;
}

export function moveCursor(entry: TileEntry, across: boolean, side: -1 | 1): TileEntry {
  const cursor = neighbour(entry.cursor, entry.position.rules.layout.size, across, side);
  return { ...entry, cursor: cursor < 0 ? entry.cursor : cursor };
}

export const turnCursor = (entry: TileEntry): TileEntry => ({ ...entry, across: !entry.across });

/** Lays a tile on a free square, from the rack or another square. A blank needs its `letter`. */
export function lay(
  entry: TileEntry,
  slot: number,
  square: number,
  letter: Tile = BLANK,
): TileEntry {
  const { tiles, position } = entry;
  const tile = tiles[slot] === BLANK ? letter | BLANK_FLAG : tiles[slot];
  const others = entry.laid.filter((each) => each.slot !== slot);
  const last = others.at(-1)?.square;
  const { size } = position.rules.layout;
  // Tiles laid by mouse say which way typing should go on.
  let { across } = entry;
  if (last !== undefined && last % size === square % size) across = false;
  else if (last !== undefined && Math.floor(last / size) === Math.floor(square / size))
    across = true;
  const next = { ...entry, laid: [...others, { slot, square, tile }], cursor: square, across };
  return { ...next, cursor: nextFree(next) ?? square };
}

/** Takes back the tile on a square, or else the last one laid. The cursor goes to its square. */
export function takeBack(entry: TileEntry, square = entry.laid.at(-1)?.square): TileEntry {
  if (square === undefined) return entry;
  return { ...entry, laid: entry.laid.filter((tile) => tile.square !== square), cursor: square };
}

export const recall = (entry: TileEntry): TileEntry => ({
  ...entry,
  laid: [],
  cursor: entry.laid[0]?.square ?? entry.cursor,
});

/** Puts a tile on the rack in the place of the `target` slot, which moves along. */
export function moveOnRack(entry: TileEntry, slot: number, target: number): TileEntry {
  const order = entry.order.filter((each) => each !== slot);
  if (entry.order.includes(slot)) order.splice(entry.order.indexOf(target), 0, slot);
  return { ...entry, order, laid: entry.laid.filter((tile) => tile.slot !== slot) };
}

export function shuffle(entry: TileEntry, random = Math.random): TileEntry {
  const keys = entry.order.map(() => random());
  return { ...entry, order: entry.order.toSorted((a, b) => keys[a] - keys[b]) };
}

export type LayingFault =
  PlacementFault | { reason: 'not-in-line' } | { reason: 'gap'; square: number };

type LaidPlay = { play: ScoredPlay } | { play?: undefined; fault: LayingFault };

/** Reads loose tiles on a board as a play. */
export function readLaid({ board, rules }: Position, laid: readonly PlacedTile[]): LaidPlay {
  if (laid.length === 0) return { fault: { reason: 'no-tiles' } };
  const { size } = rules.layout;
  const squares = laid.map(({ square }) => square);
  const [first, last] = [Math.min(...squares), Math.max(...squares)];
  const across = Math.floor(first / size) === Math.floor(last / size);
  if (!across && squares.some((square) => square % size !== first % size)) {
    return { fault: { reason: 'not-in-line' } };
  }
  const after = boardWith(board, laid);
  const word = [];
  for (let square = first; square <= last; square += across ? 1 : size) {
    if (after[square] === EMPTY) return { fault: { reason: 'gap', square } };
    word.push(after[square]);
  }
  const placement = placeWord(board, coordinateOfSquare(first, size, across), word, rules);
  if (!placement.placed) return { fault: placement.fault };
  return { play: scorePlay(board, placement.placed, across, rules) };
}

/** Reads a written word as a play. Absent if it does not fit there. */
export function readWritten(position: Position, at: Coordinate, word: string): Move | undefined {
  const { board, rules } = position;
  const { placed } = placeWord(board, at, readWord(word, rules.tileSet).tiles ?? [], rules);
  return placed && moveOfPlay(scorePlay(board, placed, at.across, rules), rackOf(position));
}
