/** A list that plays are judged against. */
import type { TileSet } from '../rules/tiles';
import { languageOf } from './languages';
import type { WordGraph } from './word-graph';

export interface WordList {
  /** As shown to users. */
  name: string;
  /** The letters that the graphs number, as in `TileSet.letters`. */
  alphabet: readonly string[];
  /** The name of its language's usual tile set; English when absent. */
  language?: string;
  /** The user loaded it. An open list lacks too many valid words to call any a phony. */
  isOwn?: boolean;
  graph: WordGraph;
  /** The words to mark as everyday ones, where that is known. */
  everyday?: WordGraph;
  /** For `definitionOf`. */
  definitions?: string;
}

export function fitsTileSet({ alphabet, language = 'english' }: WordList, set: TileSet): boolean {
  return alphabet.join() === set.letters.join() && language === languageOf(set);
}
