/**
 * Every run of squares that a play's main word could cover, with what is needed to put a ceiling on
 * its score. Spans do not depend on the rack, so they last until their line changes.
 */
import { EMPTY } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { letterOf } from '../rules/tiles';
import { LETTER_KEYS } from './anagram-index';
import { spellBackwards } from './cross-check';
import { NO_CROSS_WORD, type SearchBoard } from './search-board';
import {
  ALL_LETTERS,
  countBits,
  followTurn,
  lettersAfter,
  ROOT_ARC,
  type SearchGraph,
} from './search-graph';

/** A span is an index into `Spans.fields`, and these are its offsets. */
export const FIRST = 0;
export const LAST = 1;
export const GAPS = 2;
/** The anagram key of the board's letters in the span. */
export const KEY = 3;
/** 0 if the span holds no tile, the letter if it holds one, and otherwise `SEVERAL`. */
export const THROUGH = 4;
/** The score if every tile placed were worth nothing. */
export const BASE_SCORE = 5;
/** The letters that fit the two gaps that allow fewest. */
export const TIGHTEST = 6;
export const NEXT_TIGHTEST = 7;
/** How many times each gap's tile is counted in the score, highest first. */
export const WEIGHTS = 8;

export const SEVERAL = -1;

export class Spans {
  readonly fields: Int32Array;
  readonly stride: number;
  /** By empty cell: the letters that its cross-word allows, and that can precede the next tiles. */
  readonly fitting: Int32Array;
  private readonly ends: Int32Array;
  private readonly versions: Int32Array;
  private readonly weights: Int32Array;

  constructor(
    private readonly rules: RuleSet,
    private readonly graph: SearchGraph,
    private readonly board: SearchBoard,
  ) {
    const lines = 2 * board.size;
    this.stride = WEIGHTS + rules.rackSize;
    this.fields = new Int32Array(this.startOfLine(lines));
    this.fitting = new Int32Array(board.tiles.length);
    this.ends = new Int32Array(lines);
    this.versions = new Int32Array(lines).fill(-1);
    this.weights = new Int32Array(rules.rackSize);
  }

  startOfLine(line: number): number {
    return line * this.board.size * this.rules.rackSize * this.stride;
  }

  /** Brings a line's spans up to date, and returns where they end. */
  endOfLine(line: number): number {
    if (this.versions[line] !== this.board.lineVersions[line]) {
      this.versions[line] = this.board.lineVersions[line];
      this.ends[line] = this.scan(line);
    }
    return this.ends[line];
  }

  /** Goes backwards, so that the way to the next contact with the board's tiles is known. */
  private scan(line: number): number {
    const { board, graph, fitting } = this;
    const { tiles } = board;
    const { rackSize } = this.rules;
    const start = board.lineStart(line);
    const stop = start + board.size;
    let end = this.startOfLine(line);
    let contact = stop + rackSize;
    let runArc = ROOT_ARC;
    for (let first = stop - 1; first >= start; first--) {
      const isTile = tiles[first] !== EMPTY;
      let afterRun = ALL_LETTERS;
      if (isTile) {
        runArc = spellBackwards(graph, tiles, runArc, first, first);
        afterRun = lettersAfter(graph, followTurn(graph, runArc));
        contact = first;
      } else {
        const precedesRun = tiles[first + 1] !== EMPTY;
        fitting[first] = board.allowedAt(first);
        if (precedesRun) fitting[first] &= lettersAfter(graph, runArc);
        if (precedesRun || board.hooks(first)) contact = first;
        runArc = ROOT_ARC;
      }
      if (tiles[first - 1] === EMPTY && contact - first < rackSize) {
        end = this.addFrom(first, contact, stop, afterRun, end);
      }
    }
    return end;
  }

  /** `firstLetters` are those that the first gap can take, given the tiles before it. */
  private addFrom(
    first: number,
    contact: number,
    stop: number,
    firstLetters: number,
    end: number,
  ): number {
    const { board, fields, fitting, weights } = this;
    const { tiles, values, crossScores, wordMultipliers } = board;
    const { rackSize, bingoBonus } = this.rules;
    let gaps = 0;
    let key = 0;
    let through = 0;
    let sum = 0;
    let factor = 1;
    let crosses = 0;
    let crossed = false;
    let tightest = ALL_LETTERS;
    let nextTightest = ALL_LETTERS;
    for (let last = first; last < stop; last++) {
      const tile = tiles[last];
      if (tile !== EMPTY) {
        key = (key + LETTER_KEYS[tile]) | 0;
        through = through === 0 ? letterOf(tile) : SEVERAL;
        sum += values[tile];
      } else {
        const letters = gaps === 0 ? fitting[last] & firstLetters : fitting[last];
        if (letters === 0 || gaps === rackSize) break;
        if (letters !== ALL_LETTERS && countBits(letters) < countBits(nextTightest)) {
          const isTightest = countBits(letters) < countBits(tightest);
          nextTightest = isTightest ? tightest : letters;
          if (isTightest) tightest = letters;
        }
        if (crossScores[last] !== NO_CROSS_WORD) {
          crossed = true;
          crosses += crossScores[last] * wordMultipliers[last];
        }
        factor *= wordMultipliers[last];
        // A word premium changes the weight of every gap so far.
        if (wordMultipliers[last] > 1) gaps = 0;
        for (let cell = gaps === 0 ? first : last; cell <= last; cell++) {
          if (tiles[cell] === EMPTY) this.insertWeight(cell, factor, gaps++);
        }
      }
      if (gaps === 0 || last === first || last < contact || tiles[last + 1] !== EMPTY) continue;
      // One tile that makes two words is one play, and is listed across.
      if (gaps === 1 && crossed && first >= board.firstColumnCell) continue;
      fields[end + FIRST] = first;
      fields[end + LAST] = last;
      fields[end + GAPS] = gaps;
      fields[end + KEY] = key;
      fields[end + THROUGH] = through;
      fields[end + BASE_SCORE] = sum * factor + crosses + (gaps === rackSize ? bingoBonus : 0);
      fields[end + TIGHTEST] = tightest;
      fields[end + NEXT_TIGHTEST] = nextTightest;
      for (let gap = 0; gap < gaps; gap++) fields[end + WEIGHTS + gap] = weights[gap];
      end += this.stride;
    }
    return end;
  }

  private insertWeight(cell: number, factor: number, count: number): void {
    const { weights } = this;
    const weight = this.board.weightAt(cell, factor);
    let at = count;
    for (; at > 0 && weights[at - 1] < weight; at--) weights[at] = weights[at - 1];
    weights[at] = weight;
  }
}
