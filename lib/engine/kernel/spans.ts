/**
 * Every run of squares that a play's main word could cover, with what is needed to put a ceiling on
 * its score. Spans do not depend on the rack, so they last until their line changes.
 */
import {
  ALL_LETTERS,
  BoardCell,
  cellAt,
  EMPTY,
  LARGEST_BOARD,
  letterOf,
  lineStart,
  MOST_LINES,
  NO_CROSS_WORD,
  refreshBoard,
  restoreCells,
  saveCells,
  size,
  step,
  tileCount,
  valueOf,
  weightOf,
} from './board';
import { groupOf, Group, insertLane, MOST_TILES, SEVERAL, WORTH_BIAS } from './rack';
import { keyOf, letterBit } from './words';

@unmanaged
export class Span {
  /** How many times each gap's tile is scored, highest first. The last lane counts the leave. */
  weights: v128;
  /** The score if every tile placed were worth nothing, less `WORTH_BIAS`. */
  base: i32;
  /** The sub-racks that could fill it. */
  group: Group;
  /** The letters that fit the two gaps that allow fewest. */
  tightest: u32;
  nextTightest: u32;
  /** Of the board's letters in it. */
  key: u32;
  first: BoardCell;
  /** In the search's queue. */
  next: Span | null;
  length: u8;
  gaps: u8;
  /** 0 if it holds no tile, the letter if it holds one, and otherwise `SEVERAL`. */
  through: u8;
}

@unmanaged
export class Line {
  start: usize;
  end: usize;
  /** The letters that are a span's only tile. */
  throughLetters: u32;
}

export const SPAN_BYTES = 48;
const LINE_BYTES = LARGEST_BOARD * MOST_TILES * SPAN_BYTES;
const lines = memory.data(MOST_LINES * offsetof<Line>());
const savedLines = memory.data(MOST_LINES * offsetof<Line>());
/** Each line has two places for its spans, so that a saved board's are not written over. */
const spans = memory.data(2 * MOST_LINES * LINE_BYTES, 64);

let rackSize = 0;
let bingoBonus = 0;

export function setBingo(tiles: i32, bonus: i32): void {
  rackSize = tiles;
  bingoBonus = bonus;
}

export function lineAt(line: i32): Line {
  return changetype<Line>(lines + line * offsetof<Line>());
}

export function refreshSpans(): void {
  for (let changed = refreshBoard(); changed != 0; changed &= changed - 1) scan(<i32>ctz(changed));
}

export function saveBoard(): void {
  refreshSpans();
  saveCells();
  memory.copy(savedLines, lines, MOST_LINES * offsetof<Line>());
}

export function restoreBoard(): void {
  restoreCells();
  memory.copy(lines, savedLines, MOST_LINES * offsetof<Line>());
}

/** Goes backwards, so that the way to the next contact with the board's tiles is known. */
function scan(index: i32): void {
  const line = lineAt(index);
  const place = spans + index * LINE_BYTES;
  const saved = changetype<Line>(savedLines + index * offsetof<Line>());
  line.start = line.end = saved.start == place ? place + MOST_LINES * LINE_BYTES : place;
  line.throughLetters = 0;
  let toContact = rackSize;
  let first = cellAt(lineStart(index) + size - 1);
  for (; first.letterMultiplier != 0; first = step(first, -1)) {
    const hooks = tileCount == 0 ? first.isOpening : first.crossScore != NO_CROSS_WORD;
    toContact = hooks || (first.tile | step(first, 1).tile) != EMPTY ? 0 : toContact + 1;
    if (toContact < rackSize && step(first, -1).tile == EMPTY) {
      addFrom(line, first, max(toContact + 1, 2), index >= size);
    }
  }
}

function addFrom(line: Line, first: BoardCell, shortest: i32, isColumn: bool): void {
  const mostGaps = rackSize;
  let end = line.end;
  let weights = i16x8.splat(0);
  let gaps = 0;
  let key: u32 = 0;
  let through = 0;
  let sum = 0;
  let factor = 1;
  let crosses = 0;
  let isCrossed = false;
  let tightest = ALL_LETTERS;
  let nextTightest = ALL_LETTERS;
  for (let length = 1, last = first; ; length++, last = step(last, 1)) {
    const tile = <i32>last.tile;
    if (tile != EMPTY) {
      key += keyOf(letterOf(tile));
      if (through == 0) line.throughLetters |= letterBit(letterOf(tile));
      through = through == 0 ? letterOf(tile) : SEVERAL;
      sum += valueOf(tile);
    } else {
      // Off the board nothing is allowed.
      const letters = last.allowed & last.preceding & (gaps == 0 ? last.following : ALL_LETTERS);
      if (letters == 0 || gaps == mostGaps) break;
      if (letters != ALL_LETTERS) {
        const isTightest = popcnt(letters) < popcnt(tightest);
        const looser = select(tightest, letters, isTightest);
        tightest = select(letters, tightest, isTightest);
        nextTightest = select(looser, nextTightest, popcnt(looser) < popcnt(nextTightest));
      }
      isCrossed = isCrossed || last.crossScore != NO_CROSS_WORD;
      crosses += max(last.crossScore, 0) * last.wordMultiplier;
      gaps++;
      if (last.wordMultiplier > 1) {
        // A word premium changes the weight of every gap so far.
        factor *= last.wordMultiplier;
        weights = i16x8.splat(0);
        for (let cell = first; cell != last; cell = step(cell, 1)) {
          weights = insertLane(weights, select(weightOf(cell, factor), 0, cell.tile == EMPTY));
        }
      }
      weights = insertLane(weights, weightOf(last, factor));
    }
    if (length < shortest || gaps == 0 || step(last, 1).tile != EMPTY) continue;
    // One tile that makes two words is one play, and is listed across.
    if (gaps == 1 && isCrossed && isColumn) continue;
    const span = changetype<Span>(end);
    span.weights = i16x8.replace_lane(weights, 7, 1);
    span.base = sum * factor + crosses + (gaps == mostGaps ? bingoBonus : 0) - WORTH_BIAS;
    span.group = groupOf(gaps, through);
    span.tightest = tightest;
    span.nextTightest = nextTightest;
    span.key = key;
    span.first = first;
    span.length = <u8>length;
    span.gaps = <u8>gaps;
    span.through = <u8>through;
    end += SPAN_BYTES;
  }
  line.end = end;
}
