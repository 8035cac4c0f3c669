/** The word lists that the user has loaded or downloaded. */
import { WORDNIK_NAME, type CompiledList } from '../lexicon/compile-list';
import type { LeaveFacts, LeaveFile } from '../lexicon/leave-file';
import { announceChange, withDatabase } from './database';

export interface StoredList extends Pick<CompiledList, 'name' | 'tileSet' | 'wordCount' | 'isOwn'> {
  /** New for each compilation, so that nothing cached outlives the words. */
  id: string;
  /** Its `id` is new for each file that is loaded. */
  leaves?: LeaveFacts & { id: string };
}

/** Changes with anything that a check or a grade takes from the list. */
export const versionOf = ({ id, name, leaves }: StoredList): string =>
  id + name + (leaves?.id ?? '');

export interface ListChoice {
  /** What `loadList` takes. */
  name: string;
  label: string;
  /** The name of the tile set whose letters it uses. */
  tileSet: string;
}

const BUILT_IN: ListChoice[] = [
  { name: 'international', label: 'International', tileSet: 'english' },
  { name: 'north-american', label: 'North American', tileSet: 'english' },
];

/** The downloaded open list is no choice of its own: it is what North American then means. */
export const choicesAmong = (lists: StoredList[]): ListChoice[] => [
  ...BUILT_IN,
  ...lists
    .filter(({ isOwn }) => isOwn)
    .map(({ name, tileSet }) => ({ name, label: name, tileSet })),
];

const RESERVED_NAMES = [WORDNIK_NAME, ...BUILT_IN.flatMap(({ name, label }) => [name, label])];
export const LONGEST_LIST_NAME = 60;

export const storedLists = (): Promise<StoredList[]> =>
  withDatabase(async (database) =>
    (await database.getAll('lists')).sort((a, b) => a.name.localeCompare(b.name)),
  );

export const loadCompiled = (id: string): Promise<CompiledList | undefined> =>
  withDatabase((database) => database.get('compiledLists', id));

export const loadLeaveFile = (id: string): Promise<LeaveFile | undefined> =>
  withDatabase((database) => database.get('leaveFiles', id));

/** With no file, removes a list's leave values. */
export async function setLeaves(id: string, file?: LeaveFile): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'leaveFiles'], 'readwrite');
    const [lists, files] = [
      transaction.objectStore('lists'),
      transaction.objectStore('leaveFiles'),
    ];
    const list = await lists.get(id);
    if (!list) throw new Error('Its word list has been deleted.');
    const leaves = file && {
      id: crypto.randomUUID(),
      fileName: file.fileName,
      tileSet: file.tileSet,
      count: file.count,
    };
    await Promise.all([
      lists.put({ ...list, leaves }),
      file ? files.put(file, id) : files.delete(id),
      transaction.done,
    ]);
  });
  announceChange('choices');
}

function isTaken(name: string, others: StoredList[]): boolean {
  const names = [...RESERVED_NAMES, ...others.map((other) => other.name)];
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

/** Nothing is replaced: a name that is in use gets a number. */
export async function addList(compiled: CompiledList): Promise<StoredList> {
  const { name, tileSet, wordCount, isOwn } = compiled;
  const added = await withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'compiledLists'], 'readwrite');
    const others = await transaction.objectStore('lists').getAll();
    // The open list is always the same words, so a second download takes the first one's place.
    const list = { id: isOwn ? crypto.randomUUID() : name, name, tileSet, wordCount, isOwn };
    for (let copy = 2; isOwn && isTaken(list.name, others); copy++) list.name = `${name} (${copy})`;
    await Promise.all([
      transaction.objectStore('lists').put(list),
      transaction.objectStore('compiledLists').put(compiled, list.id),
      transaction.done,
    ]);
    return list;
  });
  announceChange('choices');
  return added;
}

/** Rejects with a message that is fit to show. */
export async function renameList(id: string, name: string): Promise<void> {
  if (!name) throw new Error('A word list needs a name.');
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('lists', 'readwrite');
    const all = await store.getAll();
    const list = all.find((each) => each.id === id);
    const others = all.filter((each) => each !== list);
    if (isTaken(name, others)) throw new Error(`There is already a list called “${name}”.`);
    await Promise.all([list && store.put({ ...list, name }), done]);
  });
  announceChange('choices');
}

export async function removeList(id: string): Promise<void> {
  await withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'compiledLists', 'leaveFiles'], 'readwrite');
    await Promise.all([
      transaction.objectStore('lists').delete(id),
      transaction.objectStore('leaveFiles').delete(id),
      transaction.objectStore('compiledLists').delete(id),
      transaction.done,
    ]);
  });
  announceChange('choices');
}
