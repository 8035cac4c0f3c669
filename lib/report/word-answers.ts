/** The word scorer, the word judge and the anagram finder. */
import { definitionOf, fitsTileSet, type WordList } from '../lexicon/word-list';
import {
  CHILD_BITS,
  DAWG_ENTRY,
  ENDS_WORD,
  hasWord,
  LAST_SIBLING,
  LETTER_SHIFT,
} from '../lexicon/word-graph';
import { readRack, writeTiles } from '../rules/tile-text';
import {
  BLANK,
  BLANK_FLAG,
  isBlank,
  tilesValue,
  tileValue,
  type Tile,
  type TileSet,
} from '../rules/tiles';
import type { PlayJudgement, RackWords, WordScore } from './json-types/words';
import type { WordError } from './word-text';

const MOST_TILES = 15;
const MOST_ANAGRAMS = 500;

/** Reads what a user typed, in either case, with `?` for a blank. */
function readTyped(text: string, set: TileSet): { tiles: Tile[] } | { error: WordError } {
  // Only German writes ß as SS; elsewhere it is no letter.
  const capitals = text
    .trim()
    .normalize()
    .replace(/./gsu, (letter) => {
      const capital = letter.toUpperCase();
      return capital.length === 1 || set.name === 'german' ? capital : letter;
    });
  const read = readRack(capitals, set);
  if (!read.tiles) return { error: { reason: 'unknown-letter', letter: read.unknownLetter } };
  return read.tiles.length === 0 ? { error: { reason: 'empty' } } : { tiles: read.tiles };
}

/** A word's face value, as far as a tile set can spell it. The word need not be real. */
export function scoreWord(text: string, set: TileSet): WordScore | { error: WordError } {
  const read = readTyped(text, set);
  if ('error' in read) return read;
  const count = read.tiles.length;
  if (count > MOST_TILES) return { error: { reason: 'too-many-tiles', count, limit: MOST_TILES } };

  const left = [...set.counts];
  const tiles = read.tiles
    .map((tile) => (tile === BLANK || left[tile]-- > 0 ? tile : tile | BLANK_FLAG))
    .map((tile, at) => ({
      letter: set.letters[read.tiles[at]],
      value: tileValue(tile, set),
      blank: isBlank(tile),
    }));
  const blanks = tiles.filter((tile) => tile.blank).map(({ letter }) => letter);
  const forcedBlanks = blanks.filter((letter) => letter !== set.letters[BLANK]);
  const limit = set.counts[BLANK];
  if (blanks.length > limit) {
    const letters = [...new Set(forcedBlanks)];
    return { error: { reason: 'too-many-blanks', needed: blanks.length, limit, letters } };
  }
  return { score: tiles.reduce((sum, { value }) => sum + value, 0), tiles, forcedBlanks };
}

/**
 * `text` holds all the words of one play, with spaces or commas between them. Like a judge at a
 * tournament, it never says which word failed.
 */
export function judgeWords(
  text: string,
  list: WordList,
  tileSet: TileSet,
): PlayJudgement | { error: WordError } {
  if (!fitsTileSet(list, tileSet)) return { error: { reason: 'wrong-language', list: list.name } };
  const words: Tile[][] = [];
  for (const written of text.split(/[\s,;]+/).filter(Boolean)) {
    const read = readTyped(written, tileSet);
    if ('error' in read) return read;
    if (read.tiles.includes(BLANK)) return { error: { reason: 'unknown-letter', letter: '?' } };
    words.push(read.tiles);
  }
  if (words.length === 0) return { error: { reason: 'empty' } };
  return {
    words: words.map((word) => writeTiles(word, tileSet)),
    acceptable: words.every((word) => hasWord(list.graph, word)),
    wordList: list.name,
    ownList: list.isOwn === true,
  };
}

/** Every word that some or all of the rack spells, once each, using a blank only where it must. */
export function anagrams(
  rack: string,
  list: WordList,
  tileSet: TileSet,
): RackWords | { error: WordError } {
  if (!fitsTileSet(list, tileSet)) return { error: { reason: 'wrong-language', list: list.name } };
  const read = readTyped(rack.replace(/\s/g, ''), tileSet);
  if ('error' in read) return read;
  const { tiles } = read;
  if (tiles.length > MOST_TILES)
    return { error: { reason: 'too-many-tiles', count: tiles.length, limit: MOST_TILES } };
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  const limit = tileSet.counts[BLANK];
  if (blanks > limit)
    return { error: { reason: 'too-many-blanks', needed: blanks, limit, letters: [] } };

  const found = spellable(tiles, list)
    .map((word) => ({ word, score: tilesValue(word, tileSet) }))
    .sort((a, b) => b.word.length - a.word.length || b.score - a.score);
  const words = found.slice(0, MOST_ANAGRAMS).map(({ word, score }) => {
    const text = writeTiles(word, tileSet);
    const everyday = list.everyday !== undefined && hasWord(list.everyday, word);
    return {
      word: text,
      length: word.length,
      score,
      everyday,
      definition: definitionOf(list, text),
    };
  });
  return { rack: writeTiles(tiles, tileSet), wordList: list.name, count: found.length, words };
}

function spellable(rack: Tile[], { graph, alphabet }: WordList): Tile[][] {
  const held = alphabet.map((_, letter) => rack.filter((tile) => tile === letter).length);
  const found: Tile[][] = [];
  const word: Tile[] = [];
  function visit(node: number): void {
    for (let index = node; index !== 0; index = graph[index] & LAST_SIBLING ? 0 : index + 1) {
      const letter = graph[index] >>> LETTER_SHIFT;
      const used = held[letter] > 0 ? letter : BLANK;
      if (held[used] === 0) continue;
      held[used]--;
      word.push(used === BLANK ? letter | BLANK_FLAG : letter);
      if (graph[index] & ENDS_WORD) found.push([...word]);
      visit(graph[index] & CHILD_BITS);
      word.pop();
      held[used]++;
    }
  }
  visit(graph[DAWG_ENTRY] & CHILD_BITS);
  return found;
}
