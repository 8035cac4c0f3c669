/** The listed words that a scorekeeper may have meant by a miscopied one, or by one with `?` in it. */
import type { RuleSet } from '../../rules/rule-set';
import { readWord } from '../../rules/tile-text';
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

const MOST_MARKS = 2;

/** Each `?` is a blank whose letter is not given, or marks the letter beside it as one. */
export function fillBlanks(
  written: string,
  { tileSet }: RuleSet,
  isWord: Sheet['isWord'],
): Tile[][] {
  const [start, ...rest] = written.split('?');
  if (rest.length > MOST_MARKS) return [];
  const blanks = tileSet.letters
    .filter((_, tile) => tile !== BLANK)
    .map((letter) => `[${letter.toLowerCase()}]`);
  const tilesOf = (texts: string[]): Tile[][] =>
    texts.map((text) => readWord(text, tileSet).tiles).filter((tiles) => tiles !== undefined);
  const filled = tilesOf(
    rest.reduce(
      (texts, part) => texts.flatMap((text) => blanks.map((blank) => text + blank + part)),
      [start],
    ),
  );
  const unmarked = tilesOf([start + rest.join('')]);
  const listed = [...filled, ...unmarked].filter((word) => isWord?.(word));
  if (listed.length > 0) return listed;
  // Every pair of letters would be too many to try on each board.
  return rest.length === 1 ? [...filled, ...unmarked] : [];
}
