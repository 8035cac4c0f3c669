/**
 * The stretches of each line that a whole rack could fill: those with one gap for each tile, that
 * touch the tiles already played. They do not depend on the rack, so they last until a line changes.
 */
import { EMPTY } from '../rules/board';
import { LETTER_KEYS } from './anagram-index';
import type { SearchBoard } from './search-board';

export class Stretches {
  /** In all three, a line's entries start at the index of its first cell. */
  readonly firsts: Int16Array;
  readonly lasts: Int16Array;
  /** The anagram key of the board's letters in each stretch. */
  readonly keys: Int32Array;
  private readonly ends: Int16Array;
  private readonly versions: Int32Array;

  constructor(
    private readonly board: SearchBoard,
    private readonly rackSize: number,
  ) {
    this.firsts = new Int16Array(board.tiles.length);
    this.lasts = new Int16Array(board.tiles.length);
    this.keys = new Int32Array(board.tiles.length);
    this.ends = new Int16Array(board.lineVersions.length);
    this.versions = new Int32Array(board.lineVersions.length).fill(-1);
  }

  /** Brings a line's entries up to date, and returns where they end. */
  endOfLine(line: number): number {
    if (this.versions[line] !== this.board.lineVersions[line]) {
      this.versions[line] = this.board.lineVersions[line];
      this.ends[line] = this.scan(this.board.lineStart(line));
    }
    return this.ends[line];
  }

  /** Slides a window along the line, keeping as many gaps in it as a rack has tiles. */
  private scan(start: number): number {
    const { board, rackSize } = this;
    const { tiles } = board;
    let end = start;
    let first = start;
    let gaps = 0;
    let key = 0;
    let lastContact = 0;
    for (let last = start; last < start + board.size; last++) {
      if (tiles[last] !== EMPTY) {
        key = (key + LETTER_KEYS[tiles[last]]) | 0;
        lastContact = last;
      } else {
        if (board.hooks(last)) lastContact = last;
        if (++gaps > rackSize) {
          while (tiles[first] !== EMPTY) key = (key - LETTER_KEYS[tiles[first++]]) | 0;
          first++;
          gaps--;
        }
      }
      if (gaps === rackSize && lastContact >= first && tiles[last + 1] === EMPTY) {
        this.firsts[end] = first;
        this.lasts[end] = last;
        this.keys[end++] = key;
      }
    }
    return end;
  }
}
