/** Every place where a word can go on a board, with its score. This is the search's inner loop. */
import { EMPTY, type PlacedTile } from '../../rules/board';
import type { Coordinate } from '../../rules/coordinate';
import { PLAYED_THROUGH } from '../../rules/tile-text';
import { BLANK_FLAG, type Tile } from '../../rules/tiles';
import type { Candidate } from './candidate';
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

/** Copies, since an unbundled import costs a call each time that it is read. */
const [NONE, THROUGH, FLAG, LETTER] = [EMPTY, PLAYED_THROUGH, BLANK_FLAG, ~BLANK_FLAG];

/** A row or a column. Each mask has a bit for each of its squares. */
export interface BoardLine {
  across: boolean;
  index: number;
  /** Its first square, and how far the next one is. */
  origin: number;
  step: number;
  taken: number;
  /** A word must cover one of these. */
  joining: number;
}

/** By the hash of a line and its surroundings; a second hash tells two of one key apart. */
export type KnownLines = Map<number, { check: number; fits: Fit[] }>;

/** Finds the places on one board that cost at most `budget`. */
export class FitFinder {
  private readonly size: number;
  /** Those that a word can join, rows first. */
  private readonly lines: BoardLine[] = [];

  constructor(
    private readonly from: Candidate,
    private readonly clue: Clue,
    private readonly sheet: Sheet,
  ) {
    const { size, start } = sheet.rules.layout;
    this.size = size;
    for (const across of from.isEmpty && sheet.opensAcross ? [true] : [true, false]) {
      const first = across ? 0 : size;
      const step = across ? 1 : size;
      for (let index = 0; index < size; index++) {
        const origin = across ? index * size : index;
        const taken = from.lines[first + index];
        let joining = taken;
        if (index > 0) joining |= from.lines[first + index - 1];
        if (index < size - 1) joining |= from.lines[first + index + 1];
        if (from.isEmpty && index === (across ? Math.floor(start / size) : start % size))
          joining = 1 << ((start - origin) / step);
        if (joining) this.lines.push({ across, index, origin, step, taken, joining });
      }
    }
  }

  /** With a position, the written word may leave out board tiles at either end. */
  private at({ row, column, across }: Coordinate, word: readonly Tile[], budget: number): Fit[] {
    const fits: Fit[] = [];
    let offset = across ? column : row;
    const index = across ? row : column;
    const line = this.lines.find((each) => each.across === across && each.index === index);
    if (!line || offset < 0 || offset + word.length > this.size) return fits;
    const whole = [...word];
    for (; offset > 0 && line.taken & (1 << (offset - 1)); offset--) whole.unshift(THROUGH);
    while (line.taken & (1 << (offset + whole.length))) whole.push(THROUGH);
    if (whole.length > 1 || !this.from.isEmpty) this.tryAt(line, offset, whole, budget, fits);
    return fits;
  }

  /**
   * The places of any of `words`. Boards mostly differ in a few lines, so the others come from
   * `known`, which must be for the same words and at least this budget.
   */
  ofAny(words: readonly Tile[][], budget: number, known: KnownLines): Fit[] {
    const { position } = this.clue;
    if (position) return words.flatMap((word) => this.at(position, word, budget));
    return this.inEachLine(budget, known, (line, fits) => {
      for (const word of words) this.addAlong(line, word, budget, fits);
    });
  }

  /** `add` is asked only for the lines that `known` lacks. */
  inEachLine(
    budget: number,
    known: KnownLines,
    add: (line: BoardLine, fits: Fit[]) => void,
  ): Fit[] {
    const fits: Fit[] = [];
    for (const line of this.lines) {
      const [key, check] = this.hashesOf(line);
      let entry = known.get(key);
      if (entry?.check !== check) {
        known.set(key, (entry = { check, fits: [] }));
        add(line, entry.fits);
      }
      for (const fit of entry.fits) if (fit.cost <= budget) fits.push(fit);
    }
    return fits;
  }

  /** Of all that a play in the line can touch. */
  private hashesOf({ index, origin, step, joining }: BoardLine): [number, number] {
    const { size } = this;
    const { board } = this.from;
    const side = size + 1 - step;
    let key = mix(origin + 1, step * 1024);
    let check = joining;
    for (let rest = joining; rest; rest &= rest - 1) {
      const square = origin + (31 - Math.clz32(rest & -rest)) * step;
      let first = 0;
      let last = 0;
      if (board[square] === NONE) {
        while (index + first > 0 && board[square + (first - 1) * side] !== NONE) first--;
        while (index + last < size - 1 && board[square + (last + 1) * side] !== NONE) last++;
      }
      for (let at = square + first * side; at <= square + last * side; at += side) {
        key = mix(key, at * 256 + board[at]);
        check = (Math.imul(check, 0x01000193) + key) | 0;
      }
    }
    return [key >> 2, check];
  }

  private addAlong(line: BoardLine, word: readonly Tile[], budget: number, fits: Fit[]): void {
    for (let offset = 0; word.length > 1 && offset + word.length <= this.size; offset++)
      this.tryAt(line, offset, word, budget, fits);
  }

  /** The places where the clue is only the new tiles of a longer, listed word. */
  through(budget: number): Fit[] {
    const { size, from, clue, sheet } = this;
    const { length } = clue.word;
    const fits: Fit[] = [];
    for (const line of this.lines) {
      const { origin, step, taken } = line;
      for (let offset = 0; offset + length < size; offset++) {
        const reach = ((2 << length) - 1) << offset;
        if ((taken << 1) & (1 << offset) || !(taken & reach)) continue;
        const whole: Tile[] = [];
        let used = 0;
        for (let at = offset; at < size && (used < length || taken & (1 << at)); at++)
          whole.push(taken & (1 << at) ? from.board[origin + at * step] : clue.word[used++]);
        if (used === length && sheet.isWord?.(whole)) this.tryAt(line, offset, whole, budget, fits);
      }
    }
    for (const fit of fits) fit.hasMoreLetters = true;
    return fits;
  }

  tryAt(line: BoardLine, offset: number, word: readonly Tile[], budget: number, fits: Fit[]): void {
    const { taken, origin, step } = line;
    const span = ((1 << word.length) - 1) << offset;
    const ends = ((span << 1) | (span >>> 1)) & ~span;
    if (!(span & line.joining) || taken & ends) return;
    let count = word.length;
    for (let rest = taken & span; rest; rest &= rest - 1, count--) {
      const at = 31 - Math.clz32(rest & -rest);
      const tile = word[at - offset];
      if (tile !== THROUGH && (tile ^ this.from.board[origin + at * step]) & LETTER) return;
    }
    if (count === 0 || count > this.sheet.rules.rackSize) return;
    const fit = this.measure(line, origin + offset * step, word, budget);
    if (fit) fits.push(fit);
  }

  private measure(
    line: BoardLine,
    start: number,
    word: readonly Tile[],
    budget: number,
  ): Fit | undefined {
    const { size, clue } = this;
    const { board } = this.from;
    const { rules, isWord, writtenLetters } = this.sheet;
    const { letterMultipliers, wordMultipliers } = rules.layout;
    const { values } = rules.tileSet;
    const { across, index, step } = line;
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
      if (held !== NONE) {
        mainSum += valueOf(held, values);
        if (tile >= FLAG && held < FLAG) cost += COST.falseBlankMark;
        else if (tile === (held & LETTER) && tile !== held && !clue.mayHideBlanks)
          cost += COST.omittedBlankMark;
        continue;
      }
      if (tile === THROUGH) return undefined;
      const points = valueOf(tile, values) * letterMultipliers[square];
      mainSum += points;
      mainMultiplier *= wordMultipliers[square];
      const written = writtenLetters[square];
      if (written && written !== (tile & LETTER) && !clue.position && !clue.withdrawn)
        cost += COST.blocksWrittenPlay;

      let first = 0;
      let last = 0;
      while (index + first > 0 && board[square + (first - 1) * side] !== NONE) first--;
      while (index + last < size - 1 && board[square + (last + 1) * side] !== NONE) last++;
      if (first < last) {
        const crossWord = new Array<Tile>(last - first + 1);
        let crossSum = points;
        for (let along = first; along <= last; along++) {
          const other = board[square + along * side];
          crossWord[along - first] = along === 0 ? tile : other;
          if (along !== 0) crossSum += valueOf(other, values);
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
        valueOf(tile, values) * letterMultipliers[square] * (mainMultiplier + crossMultipliers[at]),
    );
    return { across, placed, worths, score, cost, context };
  }
}

const valueOf = (tile: Tile, values: readonly number[]): number => values[tile < FLAG ? tile : 0];
