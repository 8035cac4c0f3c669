import { beforeEach, expect, test } from 'vitest';
import { compileList } from '../../lib/lexicon/compile-list';
import { freshLibrary, gameOf } from './library/fresh-library';

const CHEAP_F = { version: 1, name: 'Cheap F', preset: 'home', tileValues: { F: 1 } };

let library, store, lists;
beforeEach(async () => {
  library = await freshLibrary();
  store = await import('../../lib/storage/list-store');
  lists = await import('../../lib/storage/word-lists');
});

const addList = (text) =>
  store.addList(compileList('CSW21.txt', new TextEncoder().encode(text)).list);

test("one game's rules change only its summary", async () => {
  await library.addText(gameOf('Ada'));
  await library.addText(gameOf('Cy'));
  await library.change((await library.readEntries())[0].id, { rules: CHEAP_F });
  const after = await library.readEntries();
  expect(after.map(({ summary }) => summary.players[0].corrected)).toEqual([16, 28]);
});

test('default rules and a new list make summaries stale', async () => {
  await library.addText(gameOf('Ada'));
  const [{ stamp }] = await library.readEntries();
  const isFresh = (settings) => library.freshness({ lists: [], ...settings })(stamp);
  const changes = [{}, { defaultRules: CHEAP_F }, { lists: [await addList('CAT')] }];
  expect(changes.map(isFresh)).toEqual([true, false, false]);
});

test('a game and an event keep a list that is renamed', async () => {
  const { id: listId } = await addList('CAT');
  const { eventId } = await library.importAll({ 'a.gcg': gameOf('Ada') }, undefined, {
    wantsEvent: true,
  });
  await library.events.change(eventId, { list: 'CSW21' });
  await store.renameList(listId, 'Club');
  await library.followList('CSW21', 'Club');
  await library.refresh();
  expect((await library.readEntries())[0].listBasis).toMatchObject({
    name: 'Club',
    source: 'chosen',
  });
  expect((await library.events.open(eventId)).list).toBe('Club');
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
  expect((await store.storedLists()).map(({ name }) => name)).toEqual(['Club']);
});
