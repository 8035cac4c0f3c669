/** The tiles on a board. */
import type { Layout } from './layout';
import { rackTileOf, type Tile } from './tiles';

/** One entry a square, row by row: a tile or `EMPTY`. */
export type Board = Tile[];

export const EMPTY: Tile = 0;

export interface PlacedTile {
  square: number;
  tile: Tile;
}

/** The pieces that left the rack: a played blank is a `BLANK` again. */
export const rackTilesOf = (placed: readonly PlacedTile[]): Tile[] =>
  placed.map(({ tile }) => rackTileOf(tile));

export const emptyBoard = ({ size }: Layout): Board => new Array<Tile>(size * size).fill(EMPTY);

export const isBoardEmpty = (board: Readonly<Board>): boolean => board.every((t) => t === EMPTY);

export function tilesOn(board: Readonly<Board>): PlacedTile[] {
  const placed: PlacedTile[] = [];
  board.forEach((tile, square) => tile !== EMPTY && placed.push({ square, tile }));
  return placed;
}

export function putTiles(board: Board, placed: readonly PlacedTile[]): void {
  for (const { square, tile } of placed) board[square] = tile;
}

export function boardWith(board: Readonly<Board>, placed: readonly PlacedTile[]): Board {
  const changed = board.slice();
  putTiles(changed, placed);
  return changed;
}

export function liftTiles(board: Board, placed: readonly PlacedTile[]): void {
  for (const { square } of placed) board[square] = EMPTY;
}

/** The square before (-1) or after (1) another in its row or column; -1 off the board. */
export function neighbour(square: number, size: number, across: boolean, side: -1 | 1): number {
  if (across) {
    const column = (square % size) + side;
    return column < 0 || column >= size ? -1 : square + side;
  }
  const next = square + side * size;
  return next < 0 || next >= size * size ? -1 : next;
}

export const hasTile = (board: Readonly<Board>, square: number): boolean =>
  square >= 0 && board[square] !== EMPTY;

/** Each run of two or more tiles in one direction, with its first square. */
export function wordsOn(
  board: Readonly<Board>,
  { size }: Layout,
  across: boolean,
): { start: number; tiles: Tile[] }[] {
  return tilesOn(board).flatMap(({ square: start }) => {
    if (hasTile(board, neighbour(start, size, across, -1))) return [];
    const tiles: Tile[] = [];
    for (let at = start; hasTile(board, at); at = neighbour(at, size, across, 1))
      tiles.push(board[at]);
    return tiles.length > 1 ? { start, tiles } : [];
  });
}
