/** Reads and writes events. */
import type { EventResults } from '../record/results';
import { announceChange, withDatabase } from './database';
import { readEntries } from './pages';
import { changeGames } from './shelf';
import { withMembers, withResults, type Member, type StoredEvent } from './stored-event';

/** What an import has for an event. */
export interface EventParts {
  /** For a new event whose results give it none. */
  name: string;
  origin?: string;
  list?: string;
  results?: EventResults;
  games: Member[];
}

export const loadEvent = (id: string): Promise<StoredEvent | undefined> =>
  withDatabase(async (database) => (await database.get('events', id)) as StoredEvent | undefined);

export const loadEvents = (): Promise<StoredEvent[]> =>
  withDatabase(async (database) => (await database.getAll('events')) as StoredEvent[]);

/** In one transaction, so that two pages lose none of each other's changes. Returns the old event. */
export async function changeEvent(
  id: string,
  change: (event?: StoredEvent) => StoredEvent | undefined,
): Promise<StoredEvent | undefined> {
  const before = await withDatabase(async (database) => {
    const { store, done } = database.transaction('events', 'readwrite', { durability: 'strict' });
    const own = (await store.get(id)) as StoredEvent | undefined;
    const changed = change(own);
    // A full disk shows on the transaction, not on its request.
    (changed ? store.put(changed, id) : store.delete(id)).catch(() => undefined);
    await done;
    return own;
  });
  announceChange();
  return before;
}

/** Adds to the event `into`, else to the one that the same import made before. Returns its id. */
export async function keepEvent(parts: EventParts, into?: string): Promise<string> {
  const { name, origin, list, results, games } = parts;
  const id = into ?? (await loadEvents()).find(isTwinOf(parts))?.id ?? crypto.randomUUID();
  const before = await changeEvent(id, (own) => {
    const event: StoredEvent = own ?? {
      id,
      name: results?.name ?? name,
      addedAt: Date.now(),
      origin,
      list,
      games: [],
      decisions: {},
      byes: 'count',
    };
    const grown = { ...event, games: withMembers(event.games, games) };
    return results ? withResults(grown, results) : grown;
  });
  const eventList = before ? before.list : list;
  if (eventList) await giveList(games, eventList);
  return id;
}

/** Passes over a game that names its list, or has one of its own that is not the event's `last`. */
export async function giveList(games: Member[], list?: string, last?: string): Promise<void> {
  const members = new Set(games.map(({ id }) => id));
  const ids = (await readEntries()).flatMap(({ id, listBasis }) =>
    members.has(id) && listBasis?.source !== 'declared' ? id : [],
  );
  await changeGames(ids, (game) => (game.list && game.list !== last ? game : { ...game, list }));
}

function isTwinOf({ origin, results, games }: EventParts): (event: StoredEvent) => boolean {
  if (origin) return (event) => event.origin === origin;
  const divisions = JSON.stringify(results?.divisions);
  if (results) return (event) => JSON.stringify(event.results?.divisions) === divisions;
  const ids = new Set(games.map(({ id }) => id));
  return (event) => event.games.length === ids.size && event.games.every(({ id }) => ids.has(id));
}
