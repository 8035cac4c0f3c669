/**
 * A popup can close before the worker has checked and shelved its game. So the game is first put in
 * an inbox, which takes no time, and the next page to read the library shelves what is left there.
 */
import { browser } from 'wxt/browser';
import type { GameSource } from './game-source';
import { packSource, unpackSource, type StoredSource } from './stored-source';

const PREFIX = 'inbox-';
/** Shelving starts a worker and checks the game again, which would slow the review as it opens. */
const HEAD_START_MS = 800;

export async function viaInbox(
  id: string,
  source: GameSource,
  shelve: () => Promise<void>,
): Promise<void> {
  const key = PREFIX + id;
  await browser.storage.local.set({ [key]: packSource(source) });
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  await shelve();
  await browser.storage.local.remove(key);
}

let emptied: Promise<void> | undefined;

/** Once for each page. A game that cannot be shelved waits for the next. */
export function emptyInbox(shelve: (source: GameSource) => Promise<unknown>): Promise<void> {
  emptied ??= browser.storage.local.get().then(async (stored) => {
    for (const key of Object.keys(stored).filter((each) => each.startsWith(PREFIX))) {
      await shelve(unpackSource(stored[key] as StoredSource));
      await browser.storage.local.remove(key);
    }
  });
  return emptied;
}
