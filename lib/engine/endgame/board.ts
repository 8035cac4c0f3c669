/**
 * The search's own board, which takes moves back and knows what the last one changed.
 *
 * A square has a cell in its row and a twin in its column. A cell's number is its direction, its
 * line and its place in the line, five bits each. Lines and places count from 1, so an unplayable
 * cell ends each line, and a line's cells are the bits of one number.
 */
import { CHILD_BITS, ENDS_WORD, GADDAG_ENTRY, type WordGraph } from '../../lexicon/word-graph';
import { EMPTY, type Board } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK_FLAG, type Tile } from '../../rules/tiles';
import { ALL_LETTERS, type LetterSet } from '../search-graph';
import { LETTERS, NodeCache, TURNED } from './node-cache';

export const CELLS = 2048;
export const LINES = 64;
export const FIRST_COLUMN_CELL = 1024;
export const NO_CROSS_WORD = -1;
const LETTER = BLANK_FLAG - 1;

export const twinOf = (cell: number): number =>
  (~cell & FIRST_COLUMN_CELL) | ((cell & 31) << 5) | ((cell >> 5) & 31);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class EndgameBoard {
  readonly size: number;
  readonly nodes: NodeCache;
  readonly tiles = new Uint8Array(CELLS);
  /** For an empty cell: the letters that its cross-word allows, and that word's face value. */
  readonly allowed = new Int32Array(CELLS);
  readonly crossScores = new Int32Array(CELLS);
  readonly letterMultipliers = new Uint8Array(CELLS);
  readonly wordMultipliers = new Uint8Array(CELLS);
  /** By tile, played blanks included. */
  readonly values = new Int32Array(BLANK_FLAG * 2);
  /** By line, the cells that hold tiles. */
  readonly filled = new Int32Array(LINES);
  /** By line, the cells that `recheck` found changed: the new tiles, and the ends of their words. */
  readonly changed = new Int32Array(LINES);
  /** The cells filled since `set`, in order. */
  private readonly laid = new Int32Array(CELLS);
  laidCount = 0;
  /** For each cross-check overwritten: its cell, and what it was. */
  private readonly overwritten = new Int32Array(3 * CELLS);
  overwrittenCount = 0;
  /** Where the first play can go: across only, unless down would score differently. */
  private readonly openingCells: number[];

  constructor(
    { layout, tileSet }: RuleSet,
    readonly graph: WordGraph,
  ) {
    this.size = layout.size;
    this.nodes = new NodeCache(graph);
    this.values.set(tileSet.values);
    this.values.fill(tileSet.values[0], BLANK_FLAG);
    for (let square = 0; square < this.size ** 2; square++) {
      for (const cell of [this.cellOf(square), twinOf(this.cellOf(square))]) {
        this.letterMultipliers[cell] = layout.letterMultipliers[square];
        this.wordMultipliers[cell] = layout.wordMultipliers[square];
      }
    }
    const start = this.cellOf(layout.start);
    const isSymmetric = [this.letterMultipliers, this.wordMultipliers].every((multipliers) =>
      multipliers.every((each, cell) => each === multipliers[cell ^ FIRST_COLUMN_CELL]),
    );
    const isMirrored = isSymmetric && twinOf(start) === start + FIRST_COLUMN_CELL;
    this.openingCells = isMirrored ? [start] : [start, twinOf(start)];
  }

  /** The square's cell in its row. */
  cellOf(square: number): number {
    return ((Math.floor(square / this.size) + 1) << 5) + (square % this.size) + 1;
  }

  squareOf(cell: number): number {
    if (cell >= FIRST_COLUMN_CELL) cell = twinOf(cell);
    return ((cell >> 5) - 1) * this.size + (cell & 31) - 1;
  }

  set(board: Readonly<Board>): void {
    this.tiles.fill(EMPTY);
    this.filled.fill(0);
    this.crossScores.fill(NO_CROSS_WORD);
    for (let cell = 0; cell < CELLS; cell++) {
      this.allowed[cell] = this.wordMultipliers[cell] === 0 ? 0 : ALL_LETTERS;
    }
    this.laidCount = this.overwrittenCount = 0;
    board.forEach((tile, square) => tile !== EMPTY && this.put(this.cellOf(square), tile));
    this.recheck(0, ALL_LETTERS);
    this.laidCount = this.overwrittenCount = 0;
  }

  put(cell: number, tile: Tile): void {
    this.toggle(cell, tile);
    this.laid[this.laidCount++] = cell;
  }

  /** Returns to where the two counts were as given. */
  takeBack(laidCount: number, overwrittenCount: number): void {
    const { overwritten } = this;
    while (this.laidCount > laidCount) this.toggle(this.laid[--this.laidCount], EMPTY);
    for (let at = this.overwrittenCount - 3; at >= overwrittenCount; at -= 3) {
      this.allowed[overwritten[at]] = overwritten[at + 1];
      this.crossScores[overwritten[at]] = overwritten[at + 2];
    }
    this.overwrittenCount = overwrittenCount;
  }

  /** Brings the cross-checks up to date with the tiles laid since `from`, for `letters` only. */
  recheck(from: number, letters: LetterSet): void {
    const { changed } = this;
    for (let line = 0; line < LINES; line++) changed[line] = 0;
    const firstNew = this.overwrittenCount;
    for (let at = from; at < this.laidCount; at++) {
      this.checkEnds(this.laid[at], letters);
      this.checkEnds(twinOf(this.laid[at]), letters);
    }
    // Until now, a gap's own bit meant that it had been checked along its line.
    for (let at = firstNew; at < this.overwrittenCount; at += 3) {
      const cell = this.overwritten[at];
      changed[cell >> 5] |= 1 << (cell & 31);
    }
  }

  /** A line's empty cells of which every play covers at least one. */
  anchorsIn(line: number, isBoardEmpty: boolean): number {
    const { filled } = this;
    const place = line & 31;
    if (place === 0 || place > this.size) return 0;
    if (isBoardEmpty) {
      const start = this.openingCells.find((cell) => cell >> 5 === line);
      return start === undefined ? 0 : 1 << (start & 31);
    }
    const beside = (filled[line] << 1) | (filled[line] >> 1) | filled[line - 1] | filled[line + 1];
    return beside & ~filled[line];
  }

  private toggle(cell: number, tile: Tile): void {
    const twin = twinOf(cell);
    this.tiles[cell] = this.tiles[twin] = tile;
    this.filled[cell >> 5] ^= 1 << (cell & 31);
    this.filled[twin >> 5] ^= 1 << (twin & 31);
  }

  private checkEnds(cell: number, letters: LetterSet): void {
    const { tiles } = this;
    this.changed[cell >> 5] |= 1 << (cell & 31);
    let before = cell - 1;
    let after = cell + 1;
    while (tiles[before] !== EMPTY) before--;
    while (tiles[after] !== EMPTY) after++;
    this.checkGap(before, letters);
    this.checkGap(after, letters);
  }

  /** The word that a tile in `gap` would make along this line is its twin's cross-word. */
  private checkGap(gap: number, letters: LetterSet): void {
    const { tiles, values, changed, overwritten } = this;
    const bit = 1 << (gap & 31);
    if (this.wordMultipliers[gap] === 0 || changed[gap >> 5] & bit) return;
    changed[gap >> 5] |= bit;
    let first = gap;
    let last = gap;
    let score = 0;
    while (tiles[first - 1] !== EMPTY) score += values[tiles[--first]];
    while (tiles[last + 1] !== EMPTY) score += values[tiles[++last]];
    const twin = twinOf(gap);
    overwritten[this.overwrittenCount++] = twin;
    overwritten[this.overwrittenCount++] = this.allowed[twin];
    overwritten[this.overwrittenCount++] = this.crossScores[twin];
    this.crossScores[twin] = score;
    this.allowed[twin] = this.lettersFitting(first, gap, last, letters);
  }

  private lettersFitting(first: number, gap: number, last: number, letters: LetterSet): LetterSet {
    const { nodes } = this;
    const root = this.graph[GADDAG_ENTRY];
    const endsAtGap = gap === last;
    let node = this.spellBackwards(root, endsAtGap ? first : gap + 1, endsAtGap ? gap - 1 : last);
    if (endsAtGap) node = nodes.entries[nodes.entryOf(node & CHILD_BITS) + TURNED];
    letters &= nodes.entries[nodes.entryOf(node & CHILD_BITS) + LETTERS];
    let fitting = 0;
    for (; letters !== 0; letters &= letters - 1) {
      const arc = nodes.follow(node, lowestBit(letters) + 1);
      const end = endsAtGap ? arc : this.spellBackwards(arc, first, gap - 1);
      if (end & ENDS_WORD) fitting |= letters & -letters;
    }
    return fitting;
  }

  private spellBackwards(arc: number, first: number, last: number): number {
    for (let cell = last; cell >= first && arc !== 0; cell--) {
      arc = this.nodes.follow(arc, this.tiles[cell] & LETTER);
    }
    return arc;
  }
}
