/** The word judge and the anagram finder. */
import { definitionOf } from '../lexicon/definitions';
import {
  CHILD_BITS,
  DAWG_ENTRY,
  ENDS_WORD,
  hasWord,
  LAST_SIBLING,
  LETTER_SHIFT,
} from '../lexicon/word-graph';
import { fitsTileSet, type WordList } from '../lexicon/word-list';
import { writeTiles } from '../rules/tile-text';
import { BLANK, BLANK_FLAG, tilesValue, type Tile, type TileSet } from '../rules/tiles';
import { MOST_TILES, readTyped, type WordError } from '../rules/word-score';

export type ToolError = WordError | { reason: 'wrong-language'; list: string };

/** It never says which word failed, as a judge at a tournament does not. */
export interface Judgement {
  words: string[];
  acceptable: boolean;
  list: string;
  /** An open list lacks many valid words, so it cannot rule a play out. */
  isOwn: boolean;
}

export interface Anagram {
  /** With blanks in lower case. */
  word: string;
  /** In tiles. */
  length: number;
  score: number;
  everyday: boolean;
  definition?: string;
}

export interface Anagrams {
  rack: string;
  /** Longest first, then highest scoring; at most `MOST_ANAGRAMS` of the `total`. */
  words: Anagram[];
  total: number;
  list: string;
}

const MOST_ANAGRAMS = 500;

/** `text` holds all the words of one play, with spaces or commas between them. */
export function judgeWords(
  text: string,
  list: WordList,
  tileSet: TileSet,
): Judgement | { error: ToolError } {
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
    list: list.name,
    isOwn: list.isOwn === true,
  };
}

/** Every word that some or all of the rack spells, once each, using a blank only where it must. */
export function anagrams(
  rack: string,
  list: WordList,
  tileSet: TileSet,
): Anagrams | { error: ToolError } {
  if (!fitsTileSet(list, tileSet)) return { error: { reason: 'wrong-language', list: list.name } };
  const read = readTyped(rack.replace(/\s/g, ''), tileSet);
  if ('error' in read) return read;
  const { tiles } = read;
  if (tiles.length > MOST_TILES)
    return { error: { reason: 'too-many-tiles', count: tiles.length } };
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  const limit = tileSet.counts[BLANK];
  if (blanks > limit)
    return { error: { reason: 'too-many-blanks', needed: blanks, limit, letters: [] } };

  const found = spellable(tiles, list)
    .map((word) => ({ word, score: tilesValue(word, tileSet) }))
    .sort((a, b) => b.word.length - a.word.length || b.score - a.score);
  const words = found.slice(0, MOST_ANAGRAMS).map(({ word, score }): Anagram => {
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
  return { rack: writeTiles(tiles, tileSet), words, total: found.length, list: list.name };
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
