/** The library's worker, for any page. Each call rejects with a message that is fit to show. */
import { proxy } from 'comlink';
import { readPages } from '../storage/pages';
import { currentSettings, freshness, stampOf } from '../storage/settings';
import type { eventKeeper } from './events/event-keeper';
import type { librarian } from './library/librarian';
import type { opener } from './library/opener';
import type { wordDesk } from './library/word-desk';
import { sharedWorker } from './workers';

type Calls = Record<string, (...inputs: unknown[]) => Promise<unknown>>;

const ask = sharedWorker<Record<string, Calls>>('library');

function partOfWorker<Part extends object>(part: string): Part {
  const call = (name: string, inputs: unknown[]): Promise<unknown> => {
    const sent = inputs.map((input) => (typeof input === 'function' ? proxy(input) : input));
    return ask((remote) => (remote[part] as unknown as Calls)[name](...sent));
  };
  return new Proxy({} as Part, {
    get:
      (_, name: string) =>
      (...inputs: unknown[]) =>
        call(name, inputs),
  });
}

export const opening = partOfWorker<typeof opener>('opener');
export const library = partOfWorker<typeof librarian>('librarian');
export const events = partOfWorker<typeof eventKeeper>('eventKeeper');
export const words = partOfWorker<typeof wordDesk>('wordDesk');

/** So that it has loaded by the time that a game is opened. */
export const warmUp = (): void => void ask(async () => {});

/** What this page last tried to refresh. A game that cannot be checked is not tried without end. */
let tried: string | undefined;

/** Stale summaries serve meanwhile, and a change is announced when they are fresh. */
export async function refreshIfStale(): Promise<void> {
  const [entries, settings] = await Promise.all([readPages(), currentSettings()]);
  const isFresh = freshness(settings);
  const stale = entries.flatMap(({ id, revision, stamp }) =>
    isFresh(stamp) ? [] : [id, revision],
  );
  const task = stampOf(settings, true) + stale.join();
  const isNew = task !== tried;
  tried = task;
  if (stale.length === 0 || !isNew) return;
  await navigator.locks.request('library-refresh', () => library.refresh());
}
