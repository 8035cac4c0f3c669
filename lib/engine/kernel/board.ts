/** The board with its cross-checks. Cells are numbered as in lib/engine/search-board.ts. */
import {
  arcAt,
  childOf,
  endsWord,
  follow,
  GADDAG_ENTRY,
  isLastSibling,
  letterOfArc,
  NO_ARC,
  TURN,
} from './graph';
import { BLANK_FLAG, letterBit } from './words';

export const LARGEST_BOARD = 21;
export const MOST_LINES = 2 * LARGEST_BOARD;
export const ALL_LETTERS: u32 = ~0;
export const NO_CROSS_WORD = -1;
export const EMPTY = 0;
const MOST_CELLS = MOST_LINES * (LARGEST_BOARD + 1) + 2;
const CELL_SHIFT = 5;

@unmanaged
export class BoardCell {
  tile: u8;
  /** Zero off the board. */
  letterMultiplier: u8;
  wordMultiplier: u8;
  line: u8;
  isOpening: bool;
  isBesidePremium: bool;
  isStale: bool;
  /** The same square's cell in the other direction. */
  twin: BoardCell;
  /** The rest are for an empty cell. This is the face value of its cross-word's tiles. */
  crossScore: i32;
  /** The letters that its cross-word allows. */
  allowed: u32;
  /** The letters that can come before the next tiles in its line. */
  preceding: u32;
  /** The letters that can come next in a word that starts with the tiles before it. */
  following: u32;
}

const cells = memory.data(MOST_CELLS << CELL_SHIFT, 64);
const savedCells = memory.data(MOST_CELLS << CELL_SHIFT, 64);
const staleCells = memory.data(4 * MOST_CELLS);
/** By tile, played blanks included. */
export const tileValues = memory.data(4 * 2 * BLANK_FLAG);
/** Where `setTiles` reads the rows' cells. */
export const newTiles = memory.data(MOST_CELLS);

export let size = 0;
export let tileCount = 0;
/** A bit for each line whose tiles or cross-words have changed. */
let changedLines: u64 = 0;
let staleCount = 0;
let savedTileCount = 0;

export function cellAt(index: i32): BoardCell {
  return changetype<BoardCell>(cells + (index << CELL_SHIFT));
}

export function indexOf(cell: BoardCell): i32 {
  return (<i32>(changetype<usize>(cell) - cells)) >> CELL_SHIFT;
}

export function step(cell: BoardCell, by: i32): BoardCell {
  return changetype<BoardCell>(changetype<usize>(cell) + (by << CELL_SHIFT));
}

export function lineStart(line: i32): i32 {
  return line * (size + 1) + 1;
}

export function valueOf(tile: i32): i32 {
  return load<i32>(tileValues + (tile << 2));
}

export function letterOf(tile: i32): i32 {
  return tile & ~BLANK_FLAG;
}

/** How many times a tile on this cell is scored, when the main word is multiplied by `factor`. */
export function weightOf(cell: BoardCell, factor: i32): i32 {
  const crossFactor = cell.crossScore == NO_CROSS_WORD ? 0 : <i32>cell.wordMultiplier;
  return cell.letterMultiplier * (factor + crossFactor);
}

/** `setCell` must follow, for every cell on the board. */
export function clearBoard(boardSize: i32): void {
  size = boardSize;
  tileCount = staleCount = 0;
  changedLines = ~0;
  memory.fill(cells, 0, MOST_CELLS << CELL_SHIFT);
}

export function setCell(
  index: i32,
  twin: i32,
  letterMultiplier: u8,
  wordMultiplier: u8,
  isOpening: bool,
  isBesidePremium: bool,
): void {
  const cell = cellAt(index);
  cell.twin = cellAt(twin);
  cell.line = <u8>(index / (size + 1));
  cell.letterMultiplier = letterMultiplier;
  cell.wordMultiplier = wordMultiplier;
  cell.isOpening = isOpening;
  cell.isBesidePremium = isBesidePremium;
  cell.crossScore = NO_CROSS_WORD;
  cell.allowed = cell.preceding = cell.following = ALL_LETTERS;
}

/** Only the squares that differ cost anything. */
export function setTiles(): void {
  for (let index = lineStart(size) - 1; index > 0; index--) {
    const tile = load<u8>(newTiles + index);
    if (tile != cellAt(index).tile) setTile(cellAt(index), tile);
  }
}

export function setTile(cell: BoardCell, tile: u8): void {
  const wasEmpty = tileCount == 0;
  tileCount += i32(tile != EMPTY) - i32(cell.tile != EMPTY);
  if (wasEmpty || tileCount == 0) changedLines = ~0;
  cell.tile = cell.twin.tile = tile;
  markAround(cell);
  markAround(cell.twin);
}

function markAround(cell: BoardCell): void {
  let before = step(cell, -1);
  let after = step(cell, 1);
  while (before.tile != EMPTY) before = step(before, -1);
  while (after.tile != EMPTY) after = step(after, 1);
  changedLines |= (<u64>1) << cell.line;
  if (cell.tile == EMPTY) markStale(cell);
  markStale(before);
  markStale(after);
}

function markStale(cell: BoardCell): void {
  if (cell.isStale || cell.letterMultiplier == 0) return;
  cell.isStale = true;
  store<BoardCell>(staleCells + (staleCount++ << 2), cell);
}

/** Brings the cross-checks up to date, and returns the lines changed since the last call. */
export function refreshBoard(): u64 {
  let lines = changedLines;
  while (staleCount > 0) {
    const cell = load<BoardCell>(staleCells + (--staleCount << 2));
    cell.isStale = false;
    if (cell.tile != EMPTY) continue;
    checkGap(cell);
    lines |= (<u64>1) << cell.twin.line;
  }
  changedLines = 0;
  return lines & (((<u64>1) << (2 * size)) - 1);
}

/** Follows the run of tiles that ends at `last`, from there to its start. */
function spellBackwards(arc: u32, last: BoardCell): u32 {
  for (; last.tile != EMPTY && arc != NO_ARC; last = step(last, -1)) {
    arc = follow(arc, letterOf(last.tile));
  }
  return arc;
}

/** The word that a tile in `gap` would make along this line is its twin's cross-word. */
function checkGap(gap: BoardCell): void {
  const before = step(gap, -1);
  const root = arcAt(GADDAG_ENTRY);
  let score = 0;
  let last = gap;
  for (let cell = before; cell.tile != EMPTY; cell = step(cell, -1)) score += valueOf(cell.tile);
  for (; step(last, 1).tile != EMPTY; last = step(last, 1)) score += valueOf(step(last, 1).tile);
  gap.twin.crossScore = before.tile == EMPTY && last == gap ? NO_CROSS_WORD : score;
  gap.twin.allowed = gap.preceding = gap.following = ALL_LETTERS;
  if (before.tile != EMPTY) {
    gap.following = fitAfter(follow(spellBackwards(root, before), TURN), gap, gap);
  }
  if (last != gap) gap.preceding = fitAfter(spellBackwards(root, last), gap, before);
}

/**
 * Returns the letters that follow `arc`. Those that end a word, once the tiles that end at `rest`
 * have been spelt too, are the ones that the gap's twin allows.
 */
function fitAfter(arc: u32, gap: BoardCell, rest: BoardCell): u32 {
  let letters: u32 = 0;
  let allowed: u32 = 0;
  for (let index = childOf(arc); index != 0; index++) {
    const next = arcAt(index);
    const bit = letterOfArc(next) == TURN ? 0 : letterBit(letterOfArc(next));
    letters |= bit;
    allowed |= select<u32>(
      bit,
      0,
      endsWord(rest.tile == EMPTY ? next : spellBackwards(next, rest)),
    );
    if (isLastSibling(next)) break;
  }
  gap.twin.allowed = allowed;
  return letters;
}

/** The board must be refreshed. */
export function saveCells(): void {
  savedTileCount = tileCount;
  memory.copy(savedCells, cells, lineStart(2 * size) << CELL_SHIFT);
}

export function restoreCells(): void {
  tileCount = savedTileCount;
  changedLines = staleCount = 0;
  memory.copy(cells, savedCells, lineStart(2 * size) << CELL_SHIFT);
}
