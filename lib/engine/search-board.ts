/**
 * A board with its cross-checks. Putting or lifting tiles marks the cells nearby, and their allowed
 * letters are worked out when first needed.
 *
 * Each square has two cells: one in its row and one in its column. All rows and then all columns
 * lie end to end, with an unplayable cell between them, so one routine searches both directions
 * and needs no bounds checks.
 */
import type { WordGraph } from '../lexicon/word-graph';
import { EMPTY, tilesOn, type Board, type PlacedTile } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { BLANK_FLAG } from '../rules/tiles';
import { lettersFitting } from './cross-check';
import { ALL_LETTERS, searchGraphOf, type LetterSet } from './search-graph';

export const NO_CROSS_WORD = -1;
const OFF_BOARD = -1;

export class SearchBoard {
  readonly size: number;
  readonly tiles: Uint8Array;
  /** The face value of the tiles in an empty cell's cross-word, or `NO_CROSS_WORD`. */
  readonly crossScores: Int32Array;
  readonly letterMultipliers: Uint8Array;
  readonly wordMultipliers: Uint8Array;
  readonly squares: Int16Array;
  /** By tile, played blanks included. */
  readonly values = new Int32Array(BLANK_FLAG * 2);
  /** Lines below this are rows. */
  readonly firstColumnCell: number;
  /** How many tiles are on the board. */
  tileCount = 0;
  private readonly allowed: Int32Array;
  private readonly stale: Uint8Array;
  /** The same square's cell in the other direction. */
  readonly twins: Int16Array;
  /** Where the first play can go: across only, unless down would score differently. */
  readonly openingCells: number[];

  constructor(
    { layout, tileSet }: RuleSet,
    private readonly graph: WordGraph,
  ) {
    const size = (this.size = layout.size);
    const cells = this.lineStart(2 * size);
    this.firstColumnCell = this.lineStart(size);
    this.tiles = new Uint8Array(cells);
    this.allowed = new Int32Array(cells);
    this.stale = new Uint8Array(cells);
    this.crossScores = new Int32Array(cells);
    this.letterMultipliers = new Uint8Array(cells);
    this.wordMultipliers = new Uint8Array(cells);
    this.squares = new Int16Array(cells).fill(OFF_BOARD);
    this.twins = new Int16Array(cells);
    this.values.set(tileSet.values);
    this.values.fill(tileSet.values[0], BLANK_FLAG);
    for (let square = 0; square < size * size; square++) {
      const inRow = this.rowCell(square);
      const inColumn = this.lineStart(size + (square % size)) + Math.floor(square / size);
      for (const cell of [inRow, inColumn]) {
        this.squares[cell] = square;
        this.twins[cell] = inRow + inColumn - cell;
        this.letterMultipliers[cell] = layout.letterMultipliers[square];
        this.wordMultipliers[cell] = layout.wordMultipliers[square];
      }
    }
    const start = this.rowCell(layout.start);
    this.openingCells = this.isSymmetric(start) ? [start] : [start, this.twins[start]];
    this.clear();
  }

  set(board: Readonly<Board>): void {
    this.clear();
    this.put(tilesOn(board));
  }

  /** The first cell of a line: rows count from 0, and columns from `size`. */
  lineStart(line: number): number {
    return line * (this.size + 1) + 1;
  }

  /** Whether a tile on this empty cell makes a legal play without touching one in its own line. */
  hooks(cell: number): boolean {
    if (this.tileCount === 0) return this.openingCells.includes(cell);
    return this.crossScores[cell] !== NO_CROSS_WORD;
  }

  /** Whether a premium square touches this cell from the next line on either side. */
  isBesidePremium(cell: number): boolean {
    const { letterMultipliers: letter, wordMultipliers: word } = this;
    const twin = this.twins[cell];
    return letter[twin - 1] * word[twin - 1] > 1 || letter[twin + 1] * word[twin + 1] > 1;
  }

  /** The letters that an empty cell's cross-word allows. */
  allowedAt(cell: number): LetterSet {
    if (this.stale[cell]) {
      this.stale[cell] = 0;
      this.allowed[cell] = lettersFitting(searchGraphOf(this.graph), this.tiles, this.twins[cell]);
    }
    return this.allowed[cell];
  }

  /** `allowedAt` for every cell, good until the tiles change. Off the board nothing is allowed. */
  allowedEverywhere(): Int32Array {
    for (let cell = 0; cell < this.stale.length; cell++) {
      if (this.tiles[cell] === EMPTY) this.allowedAt(cell);
    }
    return this.allowed;
  }

  clear(): void {
    this.tileCount = 0;
    this.stale.fill(0);
    this.tiles.fill(EMPTY);
    this.crossScores.fill(NO_CROSS_WORD);
    for (let line = 0; line < 2 * this.size; line++) {
      this.allowed.fill(ALL_LETTERS, this.lineStart(line), this.lineStart(line) + this.size);
    }
  }

  put(placed: readonly PlacedTile[]): void {
    for (const { square, tile } of placed) this.setTile(square, tile);
    this.refresh(placed);
  }

  lift(placed: readonly PlacedTile[]): void {
    for (const { square } of placed) this.setTile(square, EMPTY);
    this.refresh(placed);
  }

  private rowCell(square: number): number {
    return square + Math.floor(square / this.size) + 1;
  }

  private isSymmetric(start: number): boolean {
    const shift = this.firstColumnCell - this.lineStart(0);
    const mirrored = (values: Uint8Array): boolean =>
      values.subarray(0, shift).every((value, cell) => value === values[cell + shift]);
    return (
      this.twins[start] === start + shift &&
      mirrored(this.letterMultipliers) &&
      mirrored(this.wordMultipliers)
    );
  }

  private setTile(square: number, tile: number): void {
    const cell = this.rowCell(square);
    this.tileCount += Number(tile !== EMPTY) - Number(this.tiles[cell] !== EMPTY);
    this.tiles[cell] = this.tiles[this.twins[cell]] = tile;
  }

  private refresh(changed: readonly PlacedTile[]): void {
    let rowDone = 0;
    let columnDone = 0;
    for (const { square } of changed) {
      const cell = this.rowCell(square);
      rowDone = this.refreshAround(cell, rowDone);
      columnDone = this.refreshAround(this.twins[cell], columnDone);
    }
  }

  /** Rechecks the empty cells nearest to `cell`, unless those before `done` were the same ones. */
  private refreshAround(cell: number, done: number): number {
    const { tiles } = this;
    let before = cell - 1;
    let after = cell + 1;
    while (tiles[before] !== EMPTY) before--;
    while (tiles[after] !== EMPTY) after++;
    if (tiles[cell] === EMPTY) this.checkGap(cell);
    else if (after === done) return done;
    this.checkGap(before);
    this.checkGap(after);
    return after;
  }

  /** The word that a tile in `gap` would make along this line is its twin's cross-word. */
  private checkGap(gap: number): void {
    if (this.squares[gap] === OFF_BOARD) return;
    const { tiles, values } = this;
    let first = gap;
    let last = gap;
    let score = 0;
    while (tiles[first - 1] !== EMPTY) score += values[tiles[--first]];
    while (tiles[last + 1] !== EMPTY) score += values[tiles[++last]];
    const twin = this.twins[gap];
    this.crossScores[twin] = first === last ? NO_CROSS_WORD : score;
    this.stale[twin] = 1;
  }
}
