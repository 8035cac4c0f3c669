/** Reads and writes games. A game, its entry and its grades always change in one transaction. */
import type { Study } from '../review/study';
import { announceChange, withDatabase, type ShelfStores, type Writable } from './database';
import { PageEditor } from './pages';
import type { GameDetail, ShelvedGame, StoredGame } from './records';

async function change<Result>(
  work: (
    games: Writable<'games'>,
    pages: PageEditor,
    grades: Writable<'grades'>,
    analyses: Writable<'analyses'>,
  ) => Promise<Result>,
): Promise<Result> {
  const result = await withDatabase(async (database) => {
    const transaction = database.transaction<ShelfStores, 'readwrite'>(
      ['games', 'pages', 'grades', 'analyses'],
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
        transaction.objectStore('analyses'),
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

/** Until it is checked, a game keeps its last summary, marked stale. */
async function put(
  games: Writable<'games'>,
  pages: PageEditor,
  { game, detail, fingerprint, entry }: ShelvedGame,
  row?: { page: number; detail?: GameDetail },
): Promise<void> {
  const { id, addedAt, revision, source } = game;
  const page = row?.page ?? (await pages.pageWithRoom());
  const entries = await pages.open(page);
  const facts = { id, addedAt, revision, name: source?.name, stamp: '' };
  entries.set(id, entry ?? { ...entries.get(id), ...facts });
  await games.put({ game, detail: detail ?? row?.detail, fingerprint, page });
}

export const revised = (game: StoredGame): StoredGame => ({
  ...game,
  revision: (game.revision ?? 0) + 1,
});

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

/** The games that have come from a place, latest first. */
export const gamesFrom = (origin: string): Promise<StoredGame[]> =>
  withDatabase(async (database) =>
    (await database.getAllFromIndex('games', 'origin', origin))
      .map(({ game }) => game)
      .sort((a, b) => b.addedAt - a.addedAt),
  );

/** The game whose source or edit has this fingerprint, or else an id that is free for it. */
export function findTwin(fingerprint: string): Promise<StoredGame | string> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('games');
    const [first, later, edited] = await Promise.all([
      store.get(fingerprint),
      store.index('version').get(fingerprint),
      store.index('fingerprint').get(fingerprint),
    ]);
    const twin = (first?.game.version ? undefined : first) ?? later ?? edited;
    return twin?.game ?? (first ? crypto.randomUUID() : fingerprint);
  });
}

/**
 * Stores each game that is new, or `revised` from the one that is there. Any other was overtaken by
 * another page. Returns which were stored.
 */
export function putGames(batch: ShelvedGame[]): Promise<boolean[]> {
  return change(async (games, pages, grades) => {
    const stored: boolean[] = [];
    for (const shelved of batch) {
      const row = await games.get(shelved.game.id);
      const isNext = !row || shelved.game.revision === revised(row.game).revision;
      if (isNext) await put(games, pages, shelved, row);
      if (isNext && row) await grades.delete(row.game.id);
      stored.push(isNext);
    }
    return stored;
  });
}

/** Changes games as they now are. One that is not there starts as `absent`. Returns those changed. */
export function changeGames(
  ids: string[],
  changed: (game: StoredGame) => StoredGame,
  absent?: StoredGame,
): Promise<StoredGame[]> {
  return change(async (games, pages, grades) => {
    const after: StoredGame[] = [];
    for (const id of ids) {
      const row = await games.get(id);
      const before = row?.game ?? absent;
      const next = before && changed(before);
      if (!before || !next || next === row?.game) continue;
      const game = revised(next);
      const fingerprint = game.edit === before.edit ? row?.fingerprint : undefined;
      await put(games, pages, { game, fingerprint }, row);
      await grades.delete(id);
      after.push(game);
    }
    return after;
  });
}

/** Nothing that is worked out rests on a study, so the game keeps its summary and its grades. */
export function putStudy(absent: StoredGame, study: Study): Promise<StoredGame> {
  return change(async (games, pages) => {
    const row = await games.get(absent.id);
    const game = revised({ ...(row?.game ?? absent), study });
    const entry = row && (await pages.open(row.page)).get(game.id);
    const kept = entry && { ...entry, revision: game.revision };
    await put(games, pages, { game, fingerprint: row?.fingerprint, entry: kept }, row);
    return game;
  });
}

/** Passes over games that were changed or deleted while their entries were being worked out. */
export function putEntries(batch: ShelvedGame[]): Promise<void> {
  return change(async (games, pages) => {
    for (const shelved of batch) {
      const row = await games.get(shelved.game.id);
      if (!row || row.game.revision !== shelved.game.revision) continue;
      await put(games, pages, { ...shelved, game: row.game }, row);
    }
  });
}

/** Returns what `putGames` needs to put them back. */
export function removeGames(ids: string[]): Promise<ShelvedGame[]> {
  return change(async (games, pages, grades, analyses) => {
    const removed: ShelvedGame[] = [];
    for (const row of await Promise.all(ids.map((id) => games.get(id)))) {
      if (!row) continue;
      const entries = await pages.open(row.page);
      removed.push({ ...row, entry: entries.get(row.game.id) });
      entries.delete(row.game.id);
    }
    await Promise.all(
      ids.flatMap((id) => [games, grades, analyses].map((store) => store.delete(id))),
    );
    return removed;
  });
}
