/** A page's line to its library worker. */
import { wrap, type Remote } from 'comlink';
import { browser } from 'wxt/browser';
import { currentSettings } from '../check-settings';
import type { librarian } from './librarian';
import type { CheckSettings } from './stamp';

type Librarian = Remote<typeof librarian>;

let running: { remote: Librarian; failure: Promise<never> } | undefined;

function startWorker(): NonNullable<typeof running> {
  const worker = new Worker(browser.runtime.getURL('/library-worker.js'));
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = undefined;
      reject(new Error('The library worker stopped. Try again.'));
    });
  });
  return { remote: wrap(worker), failure };
}

export async function ask<Answer>(
  question: (remote: Librarian, settings: CheckSettings) => Promise<Answer>,
): Promise<Answer> {
  const { remote, failure } = (running ??= startWorker());
  return Promise.race([question(remote, await currentSettings()), failure]);
}
