/** The listed words that a scorekeeper may have meant by a miscopied one. */
import { BLANK, type Tile } from '../../rules/tiles';
import type { Sheet } from './clues';

/** One letter is dropped, added or changed, or two are swapped. */
export function otherSpellings(word: readonly Tile[], { isWord, rules }: Sheet): Tile[][] {
  if (!isWord || word.length === 0) return [];
  const letters = [...rules.tileSet.letters.keys()].filter((tile) => tile !== BLANK);
  const spellings = [...word.keys(), word.length].flatMap((at) => [
    word.toSpliced(at, 1),
    word.toSpliced(at, 2, ...word.slice(at, at + 2).reverse()),
    ...letters.flatMap((letter) => [word.toSpliced(at, 0, letter), word.toSpliced(at, 1, letter)]),
  ]);
  const listed = new Map(spellings.filter(isWord).map((spelling) => [spelling.join(), spelling]));
  listed.delete(word.join());
  return [...listed.values()];
}
