import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { compileList } from '../../lib/lexicon/compile-list';
import { tilesOfLanguage } from '../../lib/lexicon/languages';
import { wordsOf } from '../../lib/lexicon/word-buffer';
import { ENDS_WORD, LAST_SIBLING } from '../../lib/lexicon/word-graph';
import { definitionOf } from '../../lib/lexicon/word-list';
import { downloadWordnik } from '../../lib/lexicon/wordnik';
import { tileText } from '../../lib/rules/tiles';
import { DAWG, KWG, kwgOf } from '../support/graph-files';

const compile = (text, name = 'mine.txt') => compileList(name, Buffer.from(text));
const spelled = ({ list }) =>
  [...wordsOf(list.graph)].map((word) =>
    [...word].map((tile) => tileText(tile, tilesOfLanguage(list.tileSet))).join(''),
  );

test.each(['utf8', 'utf16le'])(
  'text in %s keeps its definitions, and says what it left out',
  (encoding) => {
    const text =
      '\ufeff# Club list\r\nCAT a pet [n -S]\r\n"dog"\r\n\r\ncat\r\nit\'s\r\nZA # new\r\nAA\tlava';
    const compiled = compileList('lists/CSW21.txt', Buffer.from(text, encoding));
    expect(spelled(compiled)).toEqual(['AA', 'CAT', 'DOG', 'ZA']);
    expect(compiled).toMatchObject({
      list: { name: 'CSW21', wordCount: 4, isOwn: true },
      skipped: { count: 1, first: 6 },
    });
    expect(['aa', 'Cat', 'CA', 'ZA'].map((word) => definitionOf(compiled.list, word))).toEqual([
      'lava',
      'a pet [n -S]',
      undefined,
      undefined,
    ]);
  },
);

test('a title and a header are no words, and quotes no part of a definition', () => {
  const compiled = compile('Club list\n\nWord,Meaning\n"AA","lava"\nQI,force\nZA,pizza\nZO,yak');
  expect([spelled(compiled), compiled.skipped]).toEqual([
    ['AA', 'QI', 'ZA', 'ZO'],
    { count: 2, first: 1 },
  ]);
  expect(definitionOf(compiled.list, 'AA')).toBe('lava');
  expect(spelled(compile('Ant\nBee\nCat'))).toHaveLength(3);
});

test.each([...'#!^+$', '+#', '#^'])('the lexicon mark %s costs no word or definition', (mark) => {
  const compiled = compile(`QI${mark}\tlife force\nZA${mark} pizza\nZO${mark}`);
  expect(spelled(compiled)).toEqual(['QI', 'ZA', 'ZO']);
  expect(['QI', 'ZA'].map((word) => definitionOf(compiled.list, word))).toEqual([
    'life force',
    'pizza',
  ]);
});

test.each([
  'ant,bee,cat,dog,emu',
  '# pets, mostly\nant, bee, cat,\r\ndog#, emu\n',
  '"ANT";"BEE";"CAT";"DOG";"EMU"',
])('reads words with commas between them: %j', (text) => {
  expect(spelled(compile(text))).toEqual(['ANT', 'BEE', 'CAT', 'DOG', 'EMU']);
});

test.each([
  'Meaning,Word\n"a small, furry pet",CAT\nloyal animal,DOG\nlarge bird,EMU',
  'a small pet\tcat\tnoun\nloyal animal\tdog\tnoun\nlarge bird\temu\tnoun',
  'a small, furry pet - CAT\nloyal animal - DOG\nlarge bird - EMU',
])('finds the words after their definitions: %j', (text) => {
  expect(spelled(compile(text))).toEqual(['CAT', 'DOG', 'EMU']);
});

test('refuses definitions whose words cannot be told from them', () => {
  const text = 'to run dash\nto eat dine\nto look peer\nto talk chat\nsmall pet cat';
  expect(compile(text).refusal.message).toMatch(/definitions/);
});

test.each(['CAT,feline\nDOG,canine', 'CAT,3,feline\nDOG,3,canine', 'CAT a pet, furry, small\nDOG'])(
  'a definition after a comma is no word: %j',
  (text) => expect(spelled(compile(text))).toEqual(['CAT', 'DOG']),
);

test.each([
  ['mine.txt', 'żółw\nkot', 'polish'],
  ['mine.txt', 'bär\nüber\nöl', 'german'],
  ['mine.txt', 'avec\ntoujours\naussi\nété', 'french'],
  ['FISE2.txt', 'churro', 'spanish'],
  ['mine.txt', 'café\ncat', 'english'],
])('%s with %j is %s', (name, text, language) => {
  expect(compile(text, name).list.tileSet).toBe(language);
});

test('a .kwg and a .dawg give their words', () => {
  expect(spelled(compileList('a.kwg', KWG))).toEqual(['CAT', 'CATS', 'DOG', 'ZEBRA']);
  expect(spelled(compileList('a.dawg', DAWG))).toEqual(['AT', 'TA']);
});

test("a .kwg's language shows in its words", () => {
  const polish = compile('jestem\nprzez\ntylko\nżółw');
  expect(spelled(compileList('a.kwg', kwgOf(polish.list.graph)))).toEqual(spelled(polish));
});

const A = 1 << 24;
const doubling = Array.from({ length: 40 }, (_, level) => (level < 39 ? 2 * level + 4 : 0)).flatMap(
  (child) => [A | child, (2 * A) | LAST_SIBLING | child],
);

test.each([
  ['a.kwg', 'circle', kwgOf([2, 0, A | ENDS_WORD | LAST_SIBLING | 2])],
  ['a.kwg', 'past its own end', kwgOf([2, 0, A | LAST_SIBLING | 9])],
  ['a.kwg', 'cut short', KWG.subarray(0, -1)],
  ['a.kwg', 'too large', kwgOf([2, 0, ...doubling])],
  ['a.dawg', 'cut short', DAWG.subarray(0, -7)],
  ['a.txt', 'not text', KWG],
  ['a.txt', 'no words', new Uint8Array()],
])('%s is refused: %s', (name, reason, bytes) => {
  expect(compileList(name, bytes).refusal.message).toContain(reason);
});

const SERVED = '"cat"\n"zo"\n"abcdefghijklmnop"\n';

test('a download is an open list with the North American two-letter words', async () => {
  const hash = createHash('sha256').update(SERVED).digest('hex');
  const compiled = await downloadWordnik(async () => new Response(SERVED), undefined, hash);
  expect(compiled.list).toMatchObject({ name: 'Wordnik', isOwn: false });
  expect(spelled(compiled).filter((word) => /^(ABC|CAT|ZO|EW|QI)/.test(word))).toEqual([
    'CAT',
    'EW',
    'QI',
  ]);
});

test.each([
  ['wrong-hash', async () => new Response(SERVED)],
  ['wrong-hash', async () => new Response(new Uint8Array(3e6))],
  ['download-failed', async () => new Response('', { status: 404 })],
  ['download-failed', () => Promise.reject(new TypeError('offline'))],
])('a bad download is refused as %s', async (code, fetch) => {
  expect((await downloadWordnik(fetch)).refusal.code).toBe(code);
});
