/**
 * Finds the plays that use a whole rack. Such a play fills a stretch of a line that has one gap for
 * each tile, so its letters are known beforehand, and the words can be looked up as anagrams.
 */
import { EMPTY } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, BLANK_FLAG, letterOf, type Tile } from '../rules/tiles';
import { LETTER_KEYS, type AnagramIndex } from './anagram-index';
import type { PlayList } from './play-list';
import { NO_CROSS_WORD, type SearchBoard } from './search-board';
import { letterBit } from './search-graph';
import type { SearchRack } from './search-rack';
import { Stretches } from './stretches';

const CACHE_SLOTS = 256;

const keyOf = (tiles: readonly Tile[]): number =>
  tiles.reduce((key, tile) => (key + LETTER_KEYS[tile]) | 0, 0);

export class BingoSearch {
  /** The board's cells, with the tiles of the play so far. */
  private readonly cells: Uint8Array;
  private readonly stretches: Stretches;
  private first = 0;
  private last = 0;
  /** Many stretches hold the same board letters, so each key's words are looked up once a rack. */
  private readonly words: number[] = [];
  private wordCount = 0;
  private readonly cachedKeys = new Int32Array(CACHE_SLOTS);
  private readonly cachedStarts = new Int32Array(CACHE_SLOTS);
  private readonly cachedEnds = new Int32Array(CACHE_SLOTS);

  constructor(
    private readonly rules: RuleSet,
    private readonly index: AnagramIndex,
    private readonly board: SearchBoard,
    private readonly rack: SearchRack,
    private readonly plays: PlayList,
  ) {
    this.cells = new Uint8Array(board.tiles.length);
    this.stretches = new Stretches(board, rules.rackSize);
  }

  /** `tiles` are those on the search's rack, which must be full. */
  run(tiles: readonly Tile[]): void {
    const { board, stretches } = this;
    const { firsts, lasts, keys } = stretches;
    this.wordCount = 0;
    this.cachedEnds.fill(-1);
    const rackKey = keyOf(tiles);
    for (let line = 0; line < 2 * board.size; line++) {
      const end = stretches.endOfLine(line);
      for (let at = board.lineStart(line); at < end; at++) {
        this.searchStretch(firsts[at], lasts[at], (rackKey + keys[at]) | 0);
      }
    }
  }

  /** The words that the search's rack spells by itself, each once, with blanks where needed. */
  anagrams(tiles: readonly Tile[]): Tile[][] {
    const { index, rack } = this;
    const found: number[] = [];
    index.collect(keyOf(tiles), rack.counts[BLANK], found, 0);
    return found
      .map((word) => {
        const left = rack.counts.slice();
        const spelled: Tile[] = [];
        for (let at = word + 1; at <= word + index.text[word]; at++) {
          const letter = index.text[at];
          const held = left[letter] > 0 ? letter : BLANK;
          if (left[held]-- === 0) return [];
          spelled.push(held === BLANK ? letter | BLANK_FLAG : letter);
        }
        return spelled;
      })
      .filter((word) => word.length === tiles.length);
  }

  private searchStretch(first: number, last: number, key: number): void {
    const { words, cachedKeys, cachedStarts, cachedEnds } = this;
    const slot = key & (CACHE_SLOTS - 1);
    if (cachedEnds[slot] < 0 || cachedKeys[slot] !== key) {
      cachedKeys[slot] = key;
      cachedStarts[slot] = this.wordCount;
      this.wordCount = this.index.collect(key, this.rack.counts[BLANK], words, this.wordCount);
      cachedEnds[slot] = this.wordCount;
    }
    this.first = first;
    this.last = last;
    for (let at = cachedStarts[slot]; at < cachedEnds[slot]; at++) {
      if (this.fits(words[at])) this.lay(first, words[at] + 1, 0, 1, 0);
    }
  }

  private fits(word: number): boolean {
    const { first, last } = this;
    const { text } = this.index;
    const { board } = this;
    if (text[word] !== last - first + 1) return false;
    const shift = word + 1 - first;
    for (let cell = first; cell <= last; cell++) {
      const tile = board.tiles[cell];
      if (tile !== EMPTY && letterOf(tile) !== text[cell + shift]) return false;
    }
    for (let cell = first; cell <= last; cell++) {
      if (board.tiles[cell] !== EMPTY) continue;
      if ((board.allowedAt(cell) & letterBit(text[cell + shift])) === 0) return false;
    }
    return true;
  }

  /** Lays the letters from `at` onwards, in every way that the rack's tiles and blanks allow. */
  private lay(cell: number, at: number, sum: number, factor: number, crosses: number): void {
    const { board, rack, cells, rules, last } = this;
    for (; cell <= last && board.tiles[cell] !== EMPTY; cell++, at++) {
      cells[cell] = board.tiles[cell];
      sum += board.values[cells[cell]];
    }
    if (cell > last) {
      const score = sum * factor + crosses + rules.bingoBonus;
      this.plays.add(cells, this.first, last, rules.rackSize, score);
      return;
    }
    const letter = this.index.text[at];
    const wordMultiplier = board.wordMultipliers[cell];
    const crossScore = board.crossScores[cell];
    for (let tile = letter; tile <= (letter | BLANK_FLAG); tile += BLANK_FLAG) {
      if (rack.counts[tile === letter ? letter : BLANK] === 0) continue;
      const value = board.values[tile] * board.letterMultipliers[cell];
      const crossWord = crossScore === NO_CROSS_WORD ? 0 : (crossScore + value) * wordMultiplier;
      cells[cell] = tile;
      rack.take(tile);
      this.lay(cell + 1, at + 1, sum + value, factor * wordMultiplier, crosses + crossWord);
      rack.putBack(tile);
    }
  }
}
