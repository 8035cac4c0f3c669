/** A list that plays are judged against. */
import type { TileSet } from '../rules/tiles';
import type { WordGraph } from './word-graph';

export interface WordList {
  /** As shown to users. */
  name: string;
  /** The letters that the graphs number, as in `TileSet.letters`. */
  alphabet: readonly string[];
  graph: WordGraph;
  /** The words to mark as everyday ones, where that is known. */
  everyday?: WordGraph;
}

export function fitsTileSet({ alphabet }: WordList, { letters }: TileSet): boolean {
  return alphabet.length === letters.length && alphabet.every((name, i) => name === letters[i]);
}
