/** A list that plays are judged against. */
import type { TileSet } from '../rules/tiles';
import { languageOf } from './languages';
import type { LeaveFile } from './leave-file';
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
  /** Sorted `WORD<tab>definition` lines as one string, which stores quickly. */
  definitions?: string;
  /** The leave values that the user loaded beside it. They are large, and only the engine asks. */
  readLeaves?: () => Promise<LeaveFile | undefined>;
}

export function fitsTileSet({ alphabet, language = 'english' }: WordList, set: TileSet): boolean {
  return alphabet.join() === set.letters.join() && language === languageOf(set);
}

export const joinDefinitions = (lines: string[]): string | undefined =>
  lines.length > 0 ? `${lines.sort().join('\n')}\n` : undefined;

/** `word` may be in either case, and have the brackets that `writeTiles` adds. */
export function definitionOf(
  { definitions = '' }: { definitions?: string },
  word: string,
): string | undefined {
  const key = `${word.replace(/[[\]]/g, '').toUpperCase()}\t`;
  let [low, high] = [0, definitions.length];
  while (low < high) {
    const end = definitions.indexOf('\n', (low + high) >> 1);
    const start = definitions.lastIndexOf('\n', end - 1) + 1;
    const line = definitions.slice(start, end);
    if (line.startsWith(key)) return line.slice(key.length);
    if (line < key && end >= 0) low = end + 1;
    else high = Math.min(start, high - 1);
  }
  return undefined;
}
