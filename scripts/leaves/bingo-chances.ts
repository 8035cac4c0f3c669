/** What the word list says about each full rack. Knowing this, few samples need to teach it. */
import { FULL_RACK, sortedTiles } from '../../lib/engine/multiset-index';
import { wordsOf } from '../../lib/lexicon/word-buffer';
import type { WordGraph } from '../../lib/lexicon/word-graph';
import { BLANK, type Tile, type TileSet } from '../../lib/rules/tiles';
import { indexOfSorted, setsUpTo } from './english-sets';

/** Both are by `indexOfSorted`. */
export interface BingoChances {
  /** How many words the rack spells. */
  sevens: Uint16Array;
  /** For each word that it spells with one more letter, how many of that letter the set has. */
  eights: Uint16Array;
}

export function bingoChances(graph: WordGraph, { counts }: TileSet): BingoChances {
  const sevens = new Uint16Array(setsUpTo(FULL_RACK));
  const eights = new Uint16Array(setsUpTo(FULL_RACK));
  for (const word of wordsOf(graph)) {
    if (word.length === FULL_RACK) credit(sevens, sortedTiles([...word]), 1, counts[BLANK]);
    if (word.length !== FULL_RACK + 1) continue;
    const letters = sortedTiles([...word]);
    for (const letter of new Set(letters)) {
      const rack = letters.toSpliced(letters.indexOf(letter), 1);
      credit(eights, rack, counts[letter], counts[BLANK]);
    }
  }
  return { sevens, eights };
}

/** Credits the rack, and each rack that has up to `blanks` more blanks in place of letters from `from` on. */
function credit(totals: Uint16Array, rack: Tile[], by: number, blanks: number, from = 0): void {
  totals[indexOfSorted(rack)] += by;
  if (blanks === 0) return;
  for (let at = from; at < rack.length; at++) {
    if (at > from && rack[at] === rack[at - 1]) continue;
    const blanked = rack.slice().copyWithin(1, 0, at).fill(BLANK, 0, 1);
    credit(totals, blanked, by, blanks - 1, at + 1);
  }
}
