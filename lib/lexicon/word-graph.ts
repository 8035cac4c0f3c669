/**
 * A word list as a graph in the .kwg layout: one 32-bit entry an arc. A node is a run of adjacent
 * arcs in rising letter order, and is named by the index of its first; 0 is the node with no arcs.
 *
 * Entry 0 leads to the DAWG, which spells each word forwards. Entry 1 leads to the GADDAG, which
 * holds each word reversed, and each split of it as the reversed head, `TURN` and the tail.
 */
import { letterOf, type Tile } from '../rules/tiles';

export type WordGraph = Int32Array;

export const DAWG_ENTRY = 0;
export const GADDAG_ENTRY = 1;
/** The letter of the arc at which a GADDAG path turns round. */
export const TURN = 0;

export const LETTER_SHIFT = 24;
export const ENDS_WORD = 0x800000;
export const LAST_SIBLING = 0x400000;
export const CHILD_BITS = 0x3fffff;

/** Blanks count as the letters that they stand for. */
export function hasWord(graph: WordGraph, word: ArrayLike<Tile>): boolean {
  let arc = graph[DAWG_ENTRY];
  for (let at = 0; at < word.length; at++) {
    const letter = letterOf(word[at]);
    let index = arc & CHILD_BITS;
    if (index === 0) return false;
    for (arc = graph[index]; arc >>> LETTER_SHIFT !== letter; arc = graph[++index]) {
      if (arc & LAST_SIBLING) return false;
    }
  }
  return (arc & ENDS_WORD) !== 0;
}
