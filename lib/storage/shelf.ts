/** Reads and writes games. A game, its entry and its grades always change in one transaction. */
import { announceChange } from './changes';
import { withDatabase, type Writable } from './database';
import { PageEditor } from './pages';
import type { AddResult, GameDetail, ShelvedGame, StoredGame } from './records';

async function change<Result>(
  work: (
    games: Writable<'games'>,
    pages: PageEditor,
    grades: Writable<'grades'>,
  ) => Promise<Result>,
): Promise<Result> {
  const result = await withDatabase(async (database) => {
    const transaction = database.transaction<['games', 'pages', 'grades'], 'readwrite'>(
      ['games', 'pages', 'grades'],
      'readwrite',
      { durability: 'strict' },
    );
    const ended = transaction.done.then(
      () => true,
      () => false,
    );
    try {
      const pages = new PageEditor(transaction.objectStore('pages'));
      const answer = await work(
        transaction.objectStore('games'),
        pages,
        transaction.objectStore('grades'),
      );
      await pages.save();
      await transaction.done;
      return answer;
    } catch (error) {
      if (!transaction.error) transaction.abort();
      await ended;
      // A full disk shows on the transaction; its requests only say that they were aborted.
      throw transaction.error ?? error;
    }
  });
  announceChange();
  return result;
}

async function put(
  games: Writable<'games'>,
  pages: PageEditor,
  { game, detail, fingerprint, entry }: ShelvedGame,
  ownPage?: number,
): Promise<void> {
  const page = ownPage ?? (await pages.pageWithRoom());
  (await pages.open(page)).set(game.id, entry);
  await games.put({ game, detail, fingerprint, page });
}

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];

export const loadGame = (id: string): Promise<StoredGame | undefined> =>
  withDatabase(async (database) => (await database.get('games', id))?.game);

export const loadGames = (): Promise<StoredGame[]> =>
  withDatabase(async (database) => (await database.getAll('games')).map(({ game }) => game));

export function loadDetails(ids: string[]): Promise<(GameDetail | undefined)[]> {
  return withDatabase((database) => {
    const { store } = database.transaction('games');
    return Promise.all(ids.map(async (id) => (await store.get(id))?.detail));
  });
}

export const hasOrigin = (key: string): Promise<boolean> =>
  withDatabase(async (database) => (await database.countFromIndex('games', 'origin', key)) > 0);

/** The game whose original or edited form has this fingerprint, or else that has this origin. */
export function findGame(fingerprint: string, origin?: string): Promise<StoredGame | undefined> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('games');
    const row =
      (await store.get(fingerprint)) ??
      (await store.index('fingerprint').get(fingerprint)) ??
      (origin === undefined ? undefined : await store.index('origin').get(origin));
    return row?.game;
  });
}

/** A duplicate only lends its origins to the game that is already there. */
export function addGames(batch: ShelvedGame[]): Promise<AddResult> {
  return change(async (games, pages) => {
    let added = 0;
    for (const shelved of batch) {
      const { id, origins, edit } = shelved.game;
      const twin =
        (await games.get(id)) ?? (edit ? undefined : await games.index('fingerprint').get(id));
      if (!twin) {
        await put(games, pages, shelved);
        added++;
      } else if (origins.length > 0) {
        const game = { ...twin.game, origins: union(twin.game.origins, origins) };
        await games.put({ ...twin, game });
      }
    }
    return { added, duplicates: batch.length - added };
  });
}

/** Sets a game's edit, unless it has a later one. Its original stays as it is. */
export function putEdit(shelved: ShelvedGame): Promise<void> {
  return change(async (games, pages, grades) => {
    const { id, edit, origins } = shelved.game;
    const row = await games.get(id);
    if (!row) return put(games, pages, shelved);
    if ((row.game.edit?.savedAt ?? 0) > (edit?.savedAt ?? Infinity)) return;
    const game = { ...row.game, edit, origins: union(row.game.origins, origins) };
    const entry = { ...shelved.entry, addedAt: game.addedAt, name: game.source?.name };
    await put(games, pages, { ...shelved, game, entry }, row.page);
    await grades.delete(id);
  });
}

/** Passes over games that were edited or deleted while their entries were being worked out. */
export function putEntries(batch: ShelvedGame[]): Promise<void> {
  return change(async (games, pages) => {
    for (const { game, detail, entry } of batch) {
      const row = await games.get(game.id);
      if (!row || row.game.edit?.savedAt !== game.edit?.savedAt) continue;
      (await pages.open(row.page)).set(game.id, entry);
      await games.put({ ...row, detail });
    }
  });
}

/** Returns what `addGames` needs to put them back. */
export function removeGames(ids: string[]): Promise<ShelvedGame[]> {
  return change(async (games, pages, grades) => {
    const removed: ShelvedGame[] = [];
    for (const row of await Promise.all(ids.map((id) => games.get(id)))) {
      if (!row) continue;
      const entries = await pages.open(row.page);
      const entry = entries.get(row.game.id);
      const { game, detail, fingerprint } = row;
      if (entry) removed.push({ game, detail, fingerprint, entry });
      entries.delete(row.game.id);
    }
    await Promise.all(ids.flatMap((id) => [games.delete(id), grades.delete(id)]));
    return removed;
  });
}
