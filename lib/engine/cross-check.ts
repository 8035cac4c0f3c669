/** Which letters make a word of the tiles on either side of a gap. */
import { EMPTY } from '../rules/board';
import { letterOf } from '../rules/tiles';
import {
  ALL_LETTERS,
  childArc,
  endsWord,
  followLetter,
  followTurn,
  lettersAfter,
  ROOT_ARC,
  type LetterSet,
  type SearchGraph,
} from './search-graph';

/** `tiles` are a board's cells, so a run of them ends with an empty one on each side. */
export function lettersFitting(graph: SearchGraph, tiles: Uint8Array, gap: number): LetterSet {
  let first = gap;
  let last = gap;
  while (tiles[first - 1] !== EMPTY) first--;
  while (tiles[last + 1] !== EMPTY) last++;
  if (first === last) return ALL_LETTERS;
  const endsAtGap = gap === last;
  const arc = endsAtGap
    ? followTurn(graph, spellBackwards(graph, tiles, ROOT_ARC, first, gap - 1))
    : spellBackwards(graph, tiles, ROOT_ARC, gap + 1, last);
  let fitting = 0;
  for (let letters = lettersAfter(graph, arc); letters !== 0;) {
    const bit = letters & -letters;
    letters ^= bit;
    const next = childArc(graph, arc, bit);
    if (endsWord(graph, endsAtGap ? next : spellBackwards(graph, tiles, next, first, gap - 1))) {
      fitting |= bit;
    }
  }
  return fitting;
}

function spellBackwards(
  graph: SearchGraph,
  tiles: Uint8Array,
  arc: number,
  first: number,
  last: number,
): number {
  for (let cell = last; cell >= first; cell--) {
    arc = followLetter(graph, arc, letterOf(tiles[cell]));
  }
  return arc;
}
