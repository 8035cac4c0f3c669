import { beforeEach, expect, test } from 'vitest';
import { compileList } from '../../lib/lexicon/compile-list';
import { freshLibrary, gameOf, SETTINGS } from './library/fresh-library';

const CHEAP_F = { version: 1, name: 'Cheap F', preset: 'home', tileValues: { F: 1 } };

let library, store, lists, staleEntries;
beforeEach(async () => {
  library = await freshLibrary();
  store = await import('../../lib/storage/list-store');
  lists = await import('../../lib/storage/word-lists');
  ({ staleEntries } = await import('../../lib/storage/stamp'));
});

const addList = (text) =>
  store.addList(compileList('CSW21.txt', new TextEncoder().encode(text)).list);

test("one game's rules make only its summary stale", async () => {
  await library.addText(gameOf('Ada'));
  await library.addText(gameOf('Cy'));
  const before = await library.readEntries();
  const settings = { ...SETTINGS, gameRules: new Map([[before[0].id, CHEAP_F]]) };
  expect(staleEntries(before, settings)).toEqual([before[0]]);
  await library.refresh(settings);
  const after = await library.readEntries();
  expect(after.map(({ summary }) => summary.players[0].corrected)).toEqual([16, 28]);
  expect(staleEntries(after, settings)).toEqual([]);
  expect(staleEntries(after, SETTINGS)).toEqual([after[0]]);
});

test('default rules and a new list make summaries stale', async () => {
  await library.addText(gameOf('Ada'));
  const entries = await library.readEntries();
  expect(staleEntries(entries, { ...SETTINGS, defaultRules: CHEAP_F })).toEqual(entries);
  expect(staleEntries(entries, { ...SETTINGS, lists: [await addList('CAT')] })).toEqual(entries);
});

test('a list replaces no other, and is not served once renamed or removed', async () => {
  const [first, second] = [await addList('CAT'), await addList('DOG')];
  expect(second.name).toBe('CSW21 (2)');
  expect((await lists.loadList('CSW21')).name).toBe('CSW21');
  for (const taken of ['csw21', 'International'])
    await expect(store.renameList(second.id, taken)).rejects.toThrow('already a list');
  await store.removeList(first.id);
  await expect(lists.loadList('CSW21')).rejects.toThrow('removed or renamed');
  await store.renameList(second.id, 'Club');
  expect((await lists.listChoices()).map(({ name }) => name).slice(2)).toEqual(['Club']);
});
