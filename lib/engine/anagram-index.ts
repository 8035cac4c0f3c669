/**
 * Finds words by their letters, in any order. A set of letters is keyed by the sum of their
 * `LETTER_KEYS`, so sets combine by addition. Unrelated words can share a key: callers check.
 */
import {
  CHILD_BITS,
  DAWG_ENTRY,
  ENDS_WORD,
  LAST_SIBLING,
  LETTER_SHIFT,
  type WordGraph,
} from '../lexicon/word-graph';
import { BLANK, BLANK_FLAG, letterOf } from '../rules/tiles';

function scramble(seed: number): number {
  let bits = Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** By tile. A played blank counts as its letter, and one on a rack as nothing. */
export const LETTER_KEYS = new Int32Array(BLANK_FLAG * 2).map((_, tile) =>
  tile === BLANK ? 0 : scramble(letterOf(tile)),
);

const BUCKET_SHIFT = 14;
const FILTER_SHIFT = 15;
const LONGEST_WORD = 32;

const KEY = 0;
const NEXT = 1;
const START = 2;
const FIELDS = 3;

const filterBits = (key: number): number => (1 << key) | (1 << (key >>> 5)) | (1 << (key >>> 10));

function doubled<T extends Int32Array | Uint8Array>(old: T, make: new (length: number) => T): T {
  const array = new make(old.length * 2);
  array.set(old);
  return array;
}

export class AnagramIndex {
  /** Each word as its length, and then its letters. A word is named by where it starts. */
  text = new Uint8Array(1 << 22);
  private textLength = 0;
  private entries = new Int32Array(FIELDS << 18);
  /** Entry 0 ends a bucket's chain. */
  private entriesLength = FIELDS;
  private readonly buckets = new Int32Array(2 ** (32 - BUCKET_SHIFT));
  /** A Bloom filter of the keys. Most look-ups miss, and this is small enough to stay in cache. */
  private readonly filter = new Int32Array(2 ** (32 - FILTER_SHIFT));
  private readonly path = new Uint8Array(LONGEST_WORD);

  constructor(
    graph: WordGraph,
    private readonly letterCount: number,
    private readonly shortestWord: number,
  ) {
    this.addWords(graph, graph[DAWG_ENTRY] & CHILD_BITS, 0, 0);
  }

  /**
   * Writes into `found`, from `end`, the words of the letters in `key` and any `blanks` more.
   * Returns the new end.
   */
  collect(key: number, blanks: number, found: number[], end: number, fromLetter = 1): number {
    if (blanks === 0) return this.mayHave(key) ? this.collectExact(key, found, end) : end;
    for (let letter = fromLetter; letter <= this.letterCount; letter++) {
      const longer = (key + LETTER_KEYS[letter]) | 0;
      if (blanks > 1) end = this.collect(longer, blanks - 1, found, end, letter);
      else if (this.mayHave(longer)) end = this.collectExact(longer, found, end);
    }
    return end;
  }

  private mayHave(key: number): boolean {
    return (filterBits(key) & ~this.filter[key >>> FILTER_SHIFT]) === 0;
  }

  private collectExact(key: number, found: number[], end: number): number {
    const { entries } = this;
    for (let at = this.buckets[key >>> BUCKET_SHIFT]; at !== 0; at = entries[at + NEXT]) {
      if (entries[at + KEY] === key) found[end++] = entries[at + START];
    }
    return end;
  }

  private addWords(graph: WordGraph, node: number, depth: number, key: number): void {
    if (node === 0 || depth === LONGEST_WORD) return;
    for (let index = node; ; index++) {
      const arc = graph[index];
      const letter = arc >>> LETTER_SHIFT;
      const longer = (key + LETTER_KEYS[letter]) | 0;
      this.path[depth] = letter;
      if (arc & ENDS_WORD && depth + 1 >= this.shortestWord) this.addWord(depth + 1, longer);
      this.addWords(graph, arc & CHILD_BITS, depth + 1, longer);
      if (arc & LAST_SIBLING) return;
    }
  }

  private addWord(length: number, key: number): void {
    if (this.textLength + length >= this.text.length) this.text = doubled(this.text, Uint8Array);
    if (this.entriesLength === this.entries.length) {
      this.entries = doubled(this.entries, Int32Array);
    }
    const { text, entries, path, textLength: start, entriesLength: entry } = this;
    text[start] = length;
    for (let at = 0; at < length; at++) text[start + 1 + at] = path[at];
    entries[entry + KEY] = key;
    entries[entry + START] = start;
    entries[entry + NEXT] = this.buckets[key >>> BUCKET_SHIFT];
    this.buckets[key >>> BUCKET_SHIFT] = entry;
    this.filter[key >>> FILTER_SHIFT] |= filterBits(key);
    this.textLength += length + 1;
    this.entriesLength += FIELDS;
  }
}
