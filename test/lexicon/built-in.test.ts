import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import wordListPath from 'word-list';
import { loadBuiltInList } from '../../lib/lexicon/built-in';
import { hasWord } from '../../lib/lexicon/word-graph';
import { builtInList, tilesOf } from '../support/word-lists';

const international = await builtInList('international');
const northAmerican = await builtInList('north-american');
const known = (graph, words) => words.filter((word) => hasWord(graph, tilesOf(word)));

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

test('the international list is the 2- to 15-letter words of word-list', () => {
  const words = known(
    international.graph,
    readFileSync(wordListPath, 'utf8').toUpperCase().split('\n'),
  );
  expect(words).toHaveLength(269_870);
  expect(words.every(({ length }) => length >= 2 && length <= 15)).toBe(true);
});

test('North America has its own two-letter words', () => {
  const [abroad, home] = [known(international.graph, PAIRS), known(northAmerican.graph, PAIRS)];
  expect(abroad.filter((word) => !home.includes(word)).join(' ')).toBe(
    'CH DI EA EE FY GU IO JA KO KY NY OB OO OU ST UG UR YU ZO',
  );
  expect(home.filter((word) => !abroad.includes(word))).toEqual(['EW', 'OK']);
});

test('the longer North American words are the everyday ones, and the name says so', () => {
  const words = ['RETAINS', 'COLOUR', 'COLOR', 'RESIANT', 'ZZZZZ'];
  expect(known(international.graph, words)).toEqual(words.slice(0, 4));
  expect(known(international.everyday, words)).toEqual(words.slice(0, 3));
  expect(known(northAmerican.graph, words)).toEqual(words.slice(0, 3));
  expect(northAmerican.name).toMatch(/everyday words/);
});

test('a damaged file is named', async () => {
  const loading = loadBuiltInList('international', async () => new Uint8Array(100));
  await expect(loading).rejects.toThrow('international.graph is damaged');
});
