/** A page's line to the grading worker, which is apart so that the library's never waits for it. */
import { wrap, type Remote } from 'comlink';
import { browser } from 'wxt/browser';
import type { grader } from './grader';

/** A worker that has finished its job, with its word list and leave values still loaded. */
let idle: { worker: Worker; remote: Remote<typeof grader> } | undefined;

function start(): NonNullable<typeof idle> {
  const worker = new Worker(browser.runtime.getURL('/grades-worker.js'));
  return { worker, remote: wrap(worker) };
}

/** The job has a worker to itself, so that ending the worker cancels that job alone. */
export async function withGrader<Result>(
  job: (remote: Remote<typeof grader>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const own = idle ?? start();
  idle = undefined;
  const ended = new AbortController();
  const failure = new Promise<never>((_, reject) => {
    const stopped = (): void => reject(new Error('The engine stopped. Try again.'));
    own.worker.addEventListener('error', stopped, { signal: ended.signal });
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
  });
  try {
    const result = await Promise.race([job(own.remote), failure]);
    idle ??= own;
    return result;
  } finally {
    ended.abort();
    if (idle !== own) own.worker.terminate();
  }
}
