/** Many words in one array, as millions of small arrays would fill the memory. */
import type { Tile } from '../rules/tiles';
import {
  CHILD_BITS,
  DAWG_ENTRY,
  ENDS_WORD,
  LAST_SIBLING,
  LETTER_SHIFT,
  type WordGraph,
} from './word-graph';

/** The width of the widest board. */
export const LONGEST_WORD = 21;

export class WordBuffer {
  count = 0;
  /** Each word's length, then its letters. */
  private bytes = new Uint8Array(1 << 12);
  private used = 0;

  /** Leaves out a word that is too short or too long to be played. */
  add(word: ArrayLike<Tile>, length = word.length): void {
    if (length < 2 || length > LONGEST_WORD) return;
    if (this.used + length >= this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[this.used++] = length;
    for (let at = 0; at < length; at++) this.bytes[this.used++] = word[at];
    this.count++;
  }

  *[Symbol.iterator](): Generator<Uint8Array> {
    for (let at = 0; at < this.used; at += this.bytes[at] + 1) {
      yield this.bytes.subarray(at + 1, at + 1 + this.bytes[at]);
    }
  }
}

/** The words of a sound graph. `renumber` gives each letter's tile, or 0 to leave its words out. */
export function wordsOf(graph: WordGraph, renumber?: readonly Tile[]): WordBuffer {
  const words = new WordBuffer();
  const word = new Uint8Array(LONGEST_WORD);
  function visit(node: number, depth: number): void {
    if (node === 0 || depth === LONGEST_WORD) return;
    for (let index = node; ; index++) {
      const arc = graph[index];
      word[depth] = renumber ? renumber[arc >>> LETTER_SHIFT] : arc >>> LETTER_SHIFT;
      if (word[depth] !== 0) {
        if (arc & ENDS_WORD) words.add(word, depth + 1);
        visit(arc & CHILD_BITS, depth + 1);
      }
      if (arc & LAST_SIBLING) return;
    }
  }
  visit(graph[DAWG_ENTRY] & CHILD_BITS, 0);
  return words;
}
