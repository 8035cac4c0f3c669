/**
 * Finds words by their letters, in any order. A set of letters is keyed by the sum of their
 * `keyOf`s, so sets combine by addition. Unrelated words can share a key: callers check.
 *
 * Waiting for memory is most of a search's time. So each length of word has tables of its own, and
 * those of the short words, which are asked for most, stay in the processor's cache.
 */
import {
  allocate,
  arcAt,
  childOf,
  DAWG_ENTRY,
  endsWord,
  isLastSibling,
  letterOfArc,
} from './graph';

export const BLANK = 0;
export const BLANK_FLAG = 0x80;
export const MOST_LETTERS = 32;
export const LONGEST_WORD = 32;
const MOST_FOUND = 1 << 16;
const CHECK_BYTES = 2;

/** The words of one length. */
@unmanaged
export class WordTable {
  length: i32;
  count: u32;
  /** A Bloom filter of the keys, since most look-ups find nothing. */
  filter: usize;
  filterCells: u32;
  /** By a key's hash: the letters that make a word of it, with a few that do not. */
  completions: usize;
  completionCells: u32;
  /** A hash table. Each slot holds part of a key, or zero, and then the word's letters. */
  slots: usize;
  slotCount: u32;
}

const tables = memory.data((LONGEST_WORD + 1) << 5, 32);
const keys = memory.data(4 * (MOST_LETTERS + 1));
const path = memory.data(LONGEST_WORD);
/** Where the letters are of each word that `collect` has found. */
export const found = memory.data(4 * MOST_FOUND);
export let foundCount = 0;
/** A list was cut short, so the search has to be done another way. */
export let isOverfull = false;
let alphabet: u32 = 0;

export function tableOf(length: i32): WordTable {
  return changetype<WordTable>(tables + (length << 5));
}

export function keyOf(letter: i32): u32 {
  return load<u32>(keys + (letter << 2));
}

export function letterBit(letter: i32): u32 {
  return 1 << (letter - 1);
}

function addBits(at: usize, bits: u32): void {
  store<u32>(at, load<u32>(at) | bits);
}

/** Picks one of `count` places by a key's high bits. Its low bits are left for other uses. */
function placeOf(key: u32, count: u32): u32 {
  return u32((u64(key) * count) >> 32);
}

function filterBits(key: u32): u32 {
  return (1 << key) | (1 << (key >>> 5)) | (1 << (key >>> 10));
}

function checkOf(key: u32): u32 {
  return (key & 0xffff) | 1;
}

export function mayHave(table: WordTable, key: u32): bool {
  const cell = load<u32>(table.filter + (placeOf(key, table.filterCells) << 2));
  return (filterBits(key) & ~cell) == 0;
}

export function mayComplete(table: WordTable, key: u32): u32 {
  return load<u32>(table.completions + (placeOf(key, table.completionCells) << 2));
}

function scramble(seed: u32): u32 {
  let bits = seed * 0x9e3779b1;
  bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
  return bits ^ (bits >>> 16);
}

export function indexWords(letterCount: i32): void {
  alphabet = (<u32>~0) >>> (MOST_LETTERS - letterCount);
  for (let letter = 1; letter <= MOST_LETTERS; letter++) {
    store<u32>(keys + (letter << 2), scramble(letter));
  }
  const root = childOf(arcAt(DAWG_ENTRY));
  visitWords(root, 0, 0, false);
  let bytes = 0;
  for (let length = 0; length <= LONGEST_WORD; length++) {
    const table = tableOf(length);
    table.length = length;
    table.filterCells = table.count / 2 + 1;
    table.completionCells = table.count * 2 + 1;
    // An emptier table is quicker, which is worth its memory for the common lengths.
    table.slotCount = (table.count * (length <= 9 ? 5 : 3)) / 2 + 1;
    table.filter = bytes;
    table.completions = table.filter + 4 * table.filterCells;
    table.slots = table.completions + 4 * table.completionCells;
    bytes = i32(table.slots + table.slotCount * (CHECK_BYTES + length) + 63) & ~63;
  }
  const start = allocate(bytes);
  for (let length = 0; length <= LONGEST_WORD; length++) {
    const table = tableOf(length);
    table.filter += start;
    table.completions += start;
    table.slots += start;
  }
  visitWords(root, 0, 0, true);
}

/** Counts the words, or stores them. */
function visitWords(node: u32, depth: i32, key: u32, isStoring: bool): void {
  if (depth == LONGEST_WORD) return;
  const table = tableOf(depth + 1);
  for (let index = node; index != 0; index++) {
    const arc = arcAt(index);
    const longer = key + keyOf(letterOfArc(arc));
    store<u8>(path + depth, letterOfArc(arc));
    if (endsWord(arc) && depth > 0) {
      if (isStoring) addWord(table, longer);
      else table.count++;
    }
    if (childOf(arc) != 0) visitWords(childOf(arc), depth + 1, longer, isStoring);
    if (isLastSibling(arc)) return;
  }
}

function slotAt(table: WordTable, place: u32): usize {
  return table.slots + place * (CHECK_BYTES + table.length);
}

/** Where a slot's letters are, or 0 if it is empty. */
export function wordAt(table: WordTable, place: u32): usize {
  return load<u16>(slotAt(table, place)) == 0 ? 0 : slotAt(table, place) + CHECK_BYTES;
}

function addWord(table: WordTable, key: u32): void {
  addBits(table.filter + (placeOf(key, table.filterCells) << 2), filterBits(key));
  let place = placeOf(key, table.slotCount);
  while (wordAt(table, place) != 0) if (++place == table.slotCount) place = 0;
  const slot = slotAt(table, place);
  store<u16>(slot, checkOf(key));
  for (let at = 0; at < table.length; at++) {
    const letter = load<u8>(path + at);
    const cell = placeOf(key - keyOf(letter), table.completionCells);
    store<u8>(slot + at, letter, CHECK_BYTES);
    addBits(table.completions + (cell << 2), letterBit(letter));
  }
}

export function clearFound(): void {
  foundCount = 0;
  isOverfull = false;
}

export function dropFoundFrom(count: i32): void {
  foundCount = count;
}

export function markOverfull(): void {
  isOverfull = true;
}

/** Adds to `found` the words of the letters in `key` and any `blanks` more, from `usable`. */
export function collect(table: WordTable, key: u32, blanks: i32, usable: u32): void {
  if (blanks == 0) {
    if (mayHave(table, key)) collectExact(table, key);
    return;
  }
  let letters = usable & (blanks == 1 ? mayComplete(table, key) : alphabet);
  for (; letters != 0; letters &= letters - 1) {
    const longer = key + keyOf(ctz(letters) + 1);
    // Later blanks take no earlier letter, so each word is found once.
    if (blanks > 1) collect(table, longer, blanks - 1, letters);
    else if (mayHave(table, longer)) collectExact(table, longer);
  }
}

function collectExact(table: WordTable, key: u32): void {
  const check = checkOf(key);
  let count = foundCount;
  for (let place = placeOf(key, table.slotCount); count < MOST_FOUND;) {
    const slot = slotAt(table, place);
    if (load<u16>(slot) == 0) break;
    store<usize>(found + (count << 2), slot + CHECK_BYTES);
    count += i32(u32(load<u16>(slot)) == check);
    if (++place == table.slotCount) place = 0;
  }
  foundCount = count;
  if (count == MOST_FOUND) markOverfull();
}
