/**
 * The letters that lead on from a node of the word graph, so that a dead end is seen without a visit
 * and a letter's arc is found by counting bits. One position meets few nodes, so only those are kept.
 */
import {
  CHILD_BITS,
  LAST_SIBLING,
  LETTER_SHIFT,
  TURN,
  type WordGraph,
} from '../../lexicon/word-graph';
import { countBits, type LetterSet } from '../search-graph';

const NODE = 0;
export const LETTERS = 1;
/** The node after this one's turn, or 0, and its letters. */
export const TURNED = 2;
export const TURNED_LETTERS = 3;
const FIELDS = 4;
/** 2 MB. */
const ENTRIES = 1 << 17;

export class NodeCache {
  readonly entries = new Int32Array(FIELDS * ENTRIES);

  constructor(private readonly graph: WordGraph) {}

  /** It holds until the next call. */
  entryOf(node: number): number {
    const entry = (node & (ENTRIES - 1)) * FIELDS;
    if (this.entries[entry + NODE] !== node) this.fill(entry, node);
    return entry;
  }

  /** The arc after `arc` that has `letter`, or 0. */
  follow(arc: number, letter: number): number {
    const node = arc & CHILD_BITS;
    const entry = this.entryOf(node);
    const letters = this.entries[entry + LETTERS];
    const bit = 1 << (letter - 1);
    if ((letters & bit) === 0) return 0;
    const first = this.entries[entry + TURNED] === 0 ? node : node + 1;
    return this.graph[first + countBits(letters & ((bit - 1) | 0))];
  }

  private fill(entry: number, node: number): void {
    const { entries, graph } = this;
    const canTurn = node !== 0 && graph[node] >>> LETTER_SHIFT === TURN;
    const turned = canTurn ? graph[node] & CHILD_BITS : 0;
    entries[entry + NODE] = node;
    entries[entry + LETTERS] = this.lettersOf(node);
    entries[entry + TURNED] = turned;
    entries[entry + TURNED_LETTERS] = this.lettersOf(turned);
  }

  private lettersOf(node: number): LetterSet {
    let letters = 0;
    for (let arc = node === 0 ? LAST_SIBLING : 0; (arc & LAST_SIBLING) === 0;) {
      arc = this.graph[node++];
      if (arc >>> LETTER_SHIFT !== TURN) letters |= 1 << ((arc >>> LETTER_SHIFT) - 1);
    }
    return letters;
  }
}
