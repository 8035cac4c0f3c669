/** Every place where a word can go on a board, with its score. This is the search's inner loop. */
import { EMPTY, type Board, type PlacedTile } from '../../rules/board';
import { PLAYED_THROUGH } from '../../rules/tile-text';
import { BLANK_FLAG, letterOf, tileValue, type Tile } from '../../rules/tiles';
import type { Clue, Sheet } from './clues';
import { COST } from './costs';

export interface Fit {
  across: boolean;
  placed: PlacedTile[];
  /** By placed tile: the points that the play loses if it is a blank. */
  worths: number[];
  score: number;
  /** Of the place itself, whatever it scores. */
  cost: number;
  /** A hash of the squares and tiles that the score depends on. */
  context: number;
  /** The main word has board tiles that the clue leaves out. */
  hasMoreLetters?: true;
}

const mix = (hash: number, value: number): number =>
  Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);

/** Places that cost more than `budget` are left out. */
export function findFits(
  board: Readonly<Board>,
  isOpening: boolean,
  clue: Clue,
  sheet: Sheet,
  budget: number,
): Fit[] {
  const { size } = sheet.rules.layout;
  const { word, position, fillings } = clue;
  if (fillings) {
    return fillings.flatMap((filled) =>
      findFits(board, isOpening, { ...clue, word: filled, fillings: undefined }, sheet, budget),
    );
  }
  const fits: Fit[] = [];
  const tryAt = (across: boolean, line: number, offset: number, tiles: Tile[]): void => {
    const start = across ? line * size + offset : offset * size + line;
    if (!isLegal(board, isOpening, tiles, start, across ? 1 : size, line, offset, sheet)) return;
    const fit = measure(board, tiles, start, across, line, clue, sheet, budget);
    if (fit) fits.push(fit);
  };
  if (position) {
    const { row, column, across } = position;
    const [line, offset] = across ? [row, column] : [column, row];
    if (line < 0 || line >= size || offset < 0 || offset + word.length > size) return fits;
    // With a position, the written word may leave out board tiles at either end.
    const isTaken = (at: number): boolean =>
      at >= 0 && at < size && board[across ? line * size + at : at * size + line] !== EMPTY;
    const whole = [...word];
    let first = offset;
    for (; isTaken(first - 1); first--) whole.unshift(PLAYED_THROUGH);
    while (isTaken(first + whole.length)) whole.push(PLAYED_THROUGH);
    tryAt(across, line, first, whole);
  } else if (word.length > 1) {
    for (const across of isOpening && sheet.opensAcross ? [true] : [true, false]) {
      for (let line = 0; line < size; line++) {
        if (!isOpening && !isNearTiles(board, size, across, line)) continue;
        for (let offset = 0; offset + word.length <= size; offset++)
          tryAt(across, line, offset, word);
      }
    }
  }
  return fits;
}

/** The places where the word is only the new tiles of a longer, listed one. */
export function findFitsThrough(
  board: Readonly<Board>,
  clue: Clue,
  sheet: Sheet,
  budget: number,
): Fit[] {
  const { size } = sheet.rules.layout;
  const fits: Fit[] = [];
  for (const across of [true, false]) {
    const step = across ? 1 : size;
    for (let line = 0; line < size; line++) {
      if (!isNearTiles(board, size, across, line)) continue;
      for (let offset = 0; offset + clue.word.length < size; offset++) {
        const start = across ? line * size + offset : offset * size + line;
        if (offset > 0 && board[start - step] !== EMPTY) continue;
        const whole: Tile[] = [];
        let used = 0;
        for (let square = start; offset + whole.length < size; square += step) {
          if (board[square] === EMPTY && used === clue.word.length) break;
          whole.push(board[square] === EMPTY ? clue.word[used++] : board[square]);
        }
        if (used < clue.word.length || whole.length === used || !sheet.isWord?.(whole)) continue;
        if (!isLegal(board, false, whole, start, step, line, offset, sheet)) continue;
        const fit = measure(board, whole, start, across, line, clue, sheet, budget);
        if (fit) fits.push({ ...fit, hasMoreLetters: true });
      }
    }
  }
  return fits;
}

function isNearTiles(board: Readonly<Board>, size: number, across: boolean, line: number): boolean {
  for (let near = Math.max(0, line - 1); near <= line + 1 && near < size; near++) {
    for (let at = 0; at < size; at++) {
      if (board[across ? near * size + at : at * size + near] !== EMPTY) return true;
    }
  }
  return false;
}

function isLegal(
  board: Readonly<Board>,
  isOpening: boolean,
  word: readonly Tile[],
  start: number,
  step: number,
  line: number,
  offset: number,
  { rules: { layout, rackSize } }: Sheet,
): boolean {
  const { size } = layout;
  if (offset > 0 && board[start - step] !== EMPTY) return false;
  if (offset + word.length < size && board[start + word.length * step] !== EMPTY) return false;
  const side = size + 1 - step;
  let count = 0;
  let connects = false;
  for (let at = 0, square = start; at < word.length; at++, square += step) {
    const held = board[square];
    if (held !== EMPTY) {
      if (word[at] !== PLAYED_THROUGH && letterOf(word[at]) !== letterOf(held)) return false;
      connects = true;
      continue;
    }
    if (word[at] === PLAYED_THROUGH) return false;
    count++;
    connects ||= isOpening
      ? square === layout.start && word.length > 1
      : (line > 0 && board[square - side] !== EMPTY) ||
        (line < size - 1 && board[square + side] !== EMPTY);
  }
  return connects && count > 0 && count <= rackSize;
}

function measure(
  board: Readonly<Board>,
  word: readonly Tile[],
  start: number,
  across: boolean,
  line: number,
  clue: Clue,
  { rules, isWord, writtenLetters }: Sheet,
  budget: number,
): Fit | undefined {
  const { layout, tileSet } = rules;
  const { size, letterMultipliers, wordMultipliers } = layout;
  const step = across ? 1 : size;
  const side = across ? size : 1;
  const placed: PlacedTile[] = [];
  const crossMultipliers: number[] = [];
  let cost = 0;
  let score = 0;
  let mainSum = 0;
  let mainMultiplier = 1;
  let context = mix(start + 1, step * 1024);

  for (let at = 0, square = start; at < word.length; at++, square += step) {
    const tile = word[at];
    const held = board[square];
    context = mix(context, held + 256);
    if (held !== EMPTY) {
      mainSum += tileValue(held, tileSet);
      if (tile >= BLANK_FLAG && held < BLANK_FLAG) cost += COST.falseBlankMark;
      else if (tile === letterOf(held) && tile !== held && !clue.mayHideBlanks)
        cost += COST.omittedBlankMark;
      continue;
    }
    const points = tileValue(tile, tileSet) * letterMultipliers[square];
    mainSum += points;
    mainMultiplier *= wordMultipliers[square];
    const written = writtenLetters[square];
    if (written && written !== letterOf(tile) && !clue.position && !clue.withdrawn)
      cost += COST.blocksWrittenPlay;

    let first = 0;
    let last = 0;
    while (line + first > 0 && board[square + (first - 1) * side] !== EMPTY) first--;
    while (line + last < size - 1 && board[square + (last + 1) * side] !== EMPTY) last++;
    if (first < last) {
      const crossWord: Tile[] = [];
      let crossSum = points;
      for (let along = first; along <= last; along++) {
        const other = board[square + along * side];
        crossWord.push(along === 0 ? tile : other);
        if (along !== 0) crossSum += tileValue(other, tileSet);
        context = mix(context, other);
      }
      score += crossSum * wordMultipliers[square];
      // A play that came off the board probably did make a phony.
      if (!isWord) cost += COST.unjudgedWord;
      else if (!isWord(crossWord)) cost += clue.withdrawn ? COST.unjudgedWord : COST.unlistedWord;
    }
    if (cost > budget) return undefined;
    placed.push({ square, tile });
    crossMultipliers.push(first < last ? wordMultipliers[square] : 0);
  }
  // One tile with a position may make its only word the other way.
  if (word.length === 1) mainMultiplier = 0;
  score += mainSum * mainMultiplier + (placed.length === rules.rackSize ? rules.bingoBonus : 0);
  const worths = placed.map(
    ({ square, tile }, at) =>
      tileValue(tile, tileSet) *
      letterMultipliers[square] *
      (mainMultiplier + crossMultipliers[at]),
  );
  return { across, placed, worths, score, cost, context };
}
