/**
 * A word graph laid out for searching. Each arc sits beside the set of letters that can follow it,
 * so a dead end is seen without visiting it, and a letter's arc is found by counting bits.
 */
import {
  CHILD_BITS,
  ENDS_WORD,
  GADDAG_ENTRY,
  LAST_SIBLING,
  LETTER_SHIFT,
  TURN,
  type WordGraph,
} from '../lexicon/word-graph';

/**
 * An arc is an even index. Its entry holds `ENDS_WORD`, `CAN_TURN` and where its children's letter
 * arcs start; the next entry is the `LetterSet` of those children.
 */
export type SearchGraph = Int32Array;

/** Bit 0 is letter 1. */
export type LetterSet = number;
export const MAX_LETTERS = 32;
export const ALL_LETTERS: LetterSet = -1;

export const ROOT_ARC = GADDAG_ENTRY * 2;
/** Nothing follows this arc, and it ends no word. */
export const NO_ARC = 0;
export const CAN_TURN = LAST_SIBLING;

export const letterBit = (letter: number): LetterSet => 1 << (letter - 1);
export const letterOfBit = (bit: LetterSet): number => 32 - Math.clz32(bit);

const searchGraphs = new WeakMap<WordGraph, SearchGraph>();

/** It is twice the size of the graph, so it is made when first needed, and shared. */
export function searchGraphOf(graph: WordGraph): SearchGraph {
  const searchGraph = searchGraphs.get(graph) ?? toSearchGraph(graph);
  searchGraphs.set(graph, searchGraph);
  return searchGraph;
}

function toSearchGraph(graph: WordGraph): SearchGraph {
  const lettersFrom = new Int32Array(graph.length);
  for (let index = graph.length - 1, letters = 0; index > GADDAG_ENTRY; index--) {
    const letter = graph[index] >>> LETTER_SHIFT;
    if (graph[index] & LAST_SIBLING) letters = 0;
    if (letter !== TURN) letters |= letterBit(letter);
    lettersFrom[index] = letters;
  }
  const arcs = new Int32Array(graph.length * 2);
  for (let index = GADDAG_ENTRY; index < graph.length; index++) {
    const child = graph[index] & CHILD_BITS;
    const canTurn = child !== 0 && graph[child] >>> LETTER_SHIFT === TURN;
    arcs[index * 2] = (graph[index] & ENDS_WORD) | (canTurn ? CAN_TURN | (child + 1) : child);
    arcs[index * 2 + 1] = lettersFrom[child];
  }
  return arcs;
}

export function countBits(bits: number): number {
  bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lettersAfter = (graph: SearchGraph, arc: number): LetterSet => graph[arc + 1];
export const endsWord = (graph: SearchGraph, arc: number): boolean =>
  (graph[arc] & ENDS_WORD) !== 0;

/** `bit` must be one of `lettersAfter(graph, arc)`. */
export const childArc = (graph: SearchGraph, arc: number, bit: LetterSet): number =>
  ((graph[arc] & CHILD_BITS) + countBits(graph[arc + 1] & ((bit - 1) | 0))) << 1;

export function followLetter(graph: SearchGraph, arc: number, letter: number): number {
  const bit = letterBit(letter);
  return graph[arc + 1] & bit ? childArc(graph, arc, bit) : NO_ARC;
}

export const followTurn = (graph: SearchGraph, arc: number): number =>
  graph[arc] & CAN_TURN ? ((graph[arc] & CHILD_BITS) - 1) << 1 : NO_ARC;
