import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildLookupGraph, buildWordGraph } from '../../lib/lexicon/build-graph';
import { packGraph, unpackGraph } from '../../lib/lexicon/packed-graph';
import { hasWord } from '../../lib/lexicon/word-graph';
import { tilesOf } from '../support/word-lists';

/** Reads the .kwg layout with its own constants, and lists paths in the order stored. */
function paths(graph, entry, before = []) {
  const found = [];
  for (let index = graph[entry] & 0x3fffff; index !== 0; index++) {
    const path = [...before, graph[index] >>> 24];
    if (graph[index] & 0x800000) found.push(path);
    found.push(...paths(graph, index, path));
    if (graph[index] & 0x400000) break;
  }
  return found;
}

const asText = (words) => words.map((word) => String.fromCharCode(...word));
const sortedSet = (words) => [...new Set(asText(words))].sort();
const splits = (word) =>
  word.map((_, at) => {
    const [head, tail] = [word.slice(0, at + 1).reverse(), word.slice(at + 1)];
    return tail.length > 0 ? [...head, 0, ...tail] : head;
  });
const wordsOf = (...letters) =>
  fc.array(fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength: 6 }), {
    maxLength: 80,
    size: 'max',
  });

test('holds exactly the words and their splits, in letter order, in any alphabet', () => {
  const holds = (words) => {
    const graph = buildWordGraph(words);
    expect(asText(paths(graph, 0))).toEqual(sortedSet(words));
    expect(asText(paths(graph, 1))).toEqual(sortedSet(words.flatMap(splits)));
  };
  fc.assert(fc.property(wordsOf(1, 2, 32, 40), holds), { seed: 1, numRuns: 40, examples: [[[]]] });
});

test('looks up whole words only, and reads a blank as its letter', () => {
  const graph = buildLookupGraph(['CAT', 'CATS', 'DOG'].map(tilesOf));
  const known = ['CAT', 'CaTS', 'CA', 'CATSS', 'DOGS', 'EEL', ''].filter((word) =>
    hasWord(graph, tilesOf(word)),
  );
  expect(known).toEqual(['CAT', 'CaTS']);
});

test('stores a shared ending once', () => {
  const graph = buildLookupGraph(['BAKING', 'MAKING', 'TAKING'].map(tilesOf));
  expect(graph).toHaveLength(2 + 3 + 'AKING'.length);
});

test('packing loses nothing, and a file that is cut short is refused', () => {
  const survives = (words) => {
    const graph = buildWordGraph(words);
    expect(unpackGraph(packGraph(graph))).toEqual(graph);
    expect(unpackGraph(packGraph(graph).subarray(0, -1))).toBeUndefined();
  };
  fc.assert(fc.property(wordsOf(1, 2, 3, 26), survives), { seed: 2, numRuns: 20 });
});
