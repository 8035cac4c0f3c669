/** Word lists for tests: the built-in ones, and small ones made on the spot. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buildLookupGraph, buildWordGraph } from '../../lib/lexicon/build-graph';
import { loadBuiltInList } from '../../lib/lexicon/built-in';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { readWord } from '../../lib/rules/tile-text';

export const builtInList = (name) =>
  loadBuiltInList(name, (file) =>
    readFile(resolve(import.meta.dirname, '../../public/words', file)),
  );

export const tilesOf = (word) => readWord(word, ENGLISH_TILES).tiles;

export const listOf = (words, everyday = []) => ({
  name: 'Test words',
  alphabet: ENGLISH_TILES.letters,
  graph: buildWordGraph(words.map(tilesOf)),
  everyday: buildLookupGraph(everyday.map(tilesOf)),
});

/** The built-in lists and `own` ones, as `checkGame` takes them. */
export function listSource(...own) {
  const loaded = new Map(own.map((list) => [list.name, Promise.resolve({ ...list, isOwn: true })]));
  return {
    stored: own.map(({ name }) => ({ name, tileSet: 'english', isOwn: true })),
    load: (name) => loaded.get(name) ?? loaded.set(name, builtInList(name)).get(name),
  };
}
