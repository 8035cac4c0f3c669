/** Compiles words into a word graph. They may come in any order, and more than once. */
import type { Tile } from '../rules/tiles';
import {
  CHILD_BITS,
  ENDS_WORD,
  LAST_SIBLING,
  LETTER_SHIFT,
  TURN,
  type WordGraph,
} from './word-graph';

/** Gone through twice. */
export type Words = Iterable<ArrayLike<Tile>>;

/** The most distinct beginnings that a list's words can have. */
export const MAX_PREFIXES = (1 << LETTER_SHIFT) - 1;

/** One entry for each distinct prefix of a word. Entry 0 is the empty prefix. */
interface Trie {
  count: number;
  letter: Uint8Array;
  endsWord: Uint8Array;
  parent: Int32Array;
  firstChild: Int32Array;
  nextSibling: Int32Array;
}

/** Room for the arcs of every unfinished node on one path. */
const PENDING_ARCS = 1 << 16;

/** A graph for looking words up and for generating moves. */
export function buildWordGraph(words: Words): WordGraph {
  const trie = buildTrie(words);
  const store = new NodeStore();
  const tails = storeDawg(trie, store);
  return store.finish(tails[0], storeGaddag(trie, tails, store));
}

/** A much smaller graph, without the GADDAG, that is only good for looking words up. */
export function buildLookupGraph(words: Words): WordGraph {
  const store = new NodeStore();
  return store.finish(storeDawg(buildTrie(words), store)[0], 0);
}

function buildTrie(words: Words): Trie {
  let capacity = 1;
  for (const word of words) capacity = Math.min(capacity + word.length, MAX_PREFIXES);
  const [letter, endsWord] = [new Uint8Array(capacity), new Uint8Array(capacity)];
  const [parent, firstChild, nextSibling] = [0, 0, 0].map(() => new Int32Array(capacity));
  let count = 1;
  for (const word of words) {
    let prefix = 0;
    for (let at = 0; at < word.length; at++) {
      let before = 0;
      let child = firstChild[prefix];
      for (; child !== 0 && letter[child] < word[at]; child = nextSibling[child]) before = child;
      if (child === 0 || letter[child] !== word[at]) {
        if (count === capacity) throw new RangeError('Too many words for one word graph.');
        nextSibling[count] = child;
        child = count++;
        letter[child] = word[at];
        parent[child] = prefix;
        if (before === 0) firstChild[prefix] = child;
        else nextSibling[before] = child;
      }
      prefix = child;
    }
    endsWord[prefix] = 1;
  }
  return { count, letter, endsWord, parent, firstChild, nextSibling };
}

const arcOf = (letter: number, endsWord: number, child: number): number =>
  (letter << LETTER_SHIFT) | (endsWord ? ENDS_WORD : 0) | child;

/** Returns, for each prefix, the node that spells what can follow it. */
function storeDawg(trie: Trie, store: NodeStore): Int32Array {
  const tails = new Int32Array(trie.count);
  const run = new Int32Array(PENDING_ARCS);
  // A prefix is numbered before its extensions, so counting down stores children first.
  for (let prefix = trie.count - 1; prefix >= 0; prefix--) {
    let length = 0;
    for (let child = trie.firstChild[prefix]; child !== 0; child = trie.nextSibling[child]) {
      run[length++] = arcOf(trie.letter[child], trie.endsWord[child], tails[child]);
    }
    tails[prefix] = store.add(run, 0, length);
  }
  return tails;
}

/**
 * After the turn a GADDAG path is a DAWG path, so only the reversed prefixes need spelling out.
 * They are radix sorted, one letter a level, by climbing the trie.
 */
function storeGaddag(trie: Trie, tails: Int32Array, store: NodeStore): number {
  const { count, letter, parent, endsWord } = trie;
  /** Each is a prefix, with its next letter in the top byte, so that a plain sort groups them. */
  const items = new Uint32Array(count).map((_, prefix) => prefix);
  const prefixBits = (1 << LETTER_SHIFT) - 1;
  /** For each prefix, the part of it that has yet to be spelled backwards. */
  const unread = new Int32Array(items);
  const run = new Int32Array(PENDING_ARCS);

  /** The arc for `arcLetter`, shared by the prefixes in `items[from]` up to `items[to]`. */
  function storeArc(arcLetter: number, from: number, to: number, runStart: number): number {
    for (let at = from; at < to; at++) {
      const prefix = items[at] & prefixBits;
      items[at] = (letter[unread[prefix]] << LETTER_SHIFT) | prefix;
      unread[prefix] = parent[unread[prefix]];
    }
    if (to - from > 1) items.subarray(from, to).sort();

    let runEnd = runStart;
    let isWord = 0;
    for (let first = from, end = from; first < to; first = end) {
      const next = items[first] >>> LETTER_SHIFT;
      while (end < to && items[end] >>> LETTER_SHIFT === next) end++;
      if (next === TURN) {
        const prefix = items[first];
        isWord = endsWord[prefix];
        if (tails[prefix] !== 0) run[runEnd++] = arcOf(TURN, 0, tails[prefix]);
      } else {
        run[runEnd] = storeArc(next, first, end, runEnd);
        runEnd++;
      }
    }
    return arcOf(arcLetter, isWord, store.add(run, runStart, runEnd));
  }

  return storeArc(0, 1, count, 0);
}

const ROOT_ENTRIES = 2;
const SLOT_BITS = 23;
const SLOT_MASK = (1 << SLOT_BITS) - 1;

const mix = (hash: number, arc: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ arc, 0x9e3779b1);

/** Collects a graph's nodes, children first, and stores equal nodes once. */
class NodeStore {
  private readonly arcs = new Int32Array(CHILD_BITS + 1);
  private length = ROOT_ENTRIES;
  /** A hash table of nodes. It has twice as many slots as a graph can have arcs. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);

  /** Returns the node whose arcs are `run[from]` up to `run[to]`. */
  add(run: Int32Array, from: number, to: number): number {
    if (from === to) return 0;
    run[to - 1] |= LAST_SIBLING;
    let hash = 0;
    for (let at = to - 1; at >= from; at--) hash = mix(hash, run[at]);
    const known = this.slots[this.slotOf(hash, run, from, to)];
    if (known !== 0) return known;

    const node = this.length;
    this.length += to - from;
    if (this.length > this.arcs.length) throw new RangeError('Too many words for one word graph.');
    // Each tail of the run is a node too, which a later node can share.
    hash = 0;
    for (let at = to - 1; at >= from; at--) {
      this.arcs[node + at - from] = run[at];
      hash = mix(hash, run[at]);
      this.slots[this.slotOf(hash, run, at, to)] ||= node + at - from;
    }
    return node;
  }

  finish(dawgRoot: number, gaddagRoot: number): WordGraph {
    this.arcs.set([dawgRoot | LAST_SIBLING, gaddagRoot | LAST_SIBLING]);
    return this.arcs.slice(0, this.length);
  }

  /** The slot that holds the run, or the free one where it belongs. */
  private slotOf(hash: number, run: Int32Array, from: number, to: number): number {
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & SLOT_MASK) {
      const node = this.slots[slot];
      if (node === 0) return slot;
      let at = from;
      while (at < to && this.arcs[node + at - from] === run[at]) at++;
      if (at === to) return slot;
    }
  }
}
