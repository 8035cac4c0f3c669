import { wrap, type Remote } from 'comlink';
import { browser } from 'wxt/browser';
import type { wordDesk } from './word-desk';

let started: { desk: Remote<typeof wordDesk>; failure: Promise<never> } | undefined;

function start(): NonNullable<typeof started> {
  const worker = new Worker(browser.runtime.getURL('/words-worker.js'));
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('The word tools stopped. Reload the page.'));
  });
  return { desk: wrap(worker), failure };
}

/** The worker starts at the first question, so a page that asks none pays nothing. */
export function askWords<Answer>(
  question: (desk: Remote<typeof wordDesk>) => Promise<Answer>,
): Promise<Answer> {
  started ??= start();
  return Promise.race([question(started.desk), started.failure]);
}
