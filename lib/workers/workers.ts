/** How a page starts its workers, asks them things and learns that one has failed. */
import { wrap, type Remote } from 'comlink';
import { browser } from 'wxt/browser';

const ENGINE_STOPPED = 'The engine stopped.';

/** Each is `entrypoints/NAME-worker.ts`, with what is said if it fails. */
const FAILURES = {
  analysis: 'The check stopped. Open the game again.',
  library: 'The library stopped. Try again.',
  words: 'The word tools stopped. Try again.',
  list: 'The work stopped. The list may be too large.',
  review: ENGINE_STOPPED,
  grades: ENGINE_STOPPED,
  practice: ENGINE_STOPPED,
  simulation: ENGINE_STOPPED,
};

type WorkerName = keyof typeof FAILURES;
type Job<Api, Result> = (remote: Remote<Api>) => Promise<Result>;
export type Ask<Api> = <Result>(job: Job<Api, Result>) => Promise<Result>;

export class RunningWorker<Api> {
  readonly remote: Remote<Api>;
  private readonly worker: Worker;
  private readonly life = new AbortController();
  /** Aborts, with the reason, when the worker fails or is ended. */
  readonly ended = this.life.signal;

  constructor(name: WorkerName) {
    this.worker = new Worker(browser.runtime.getURL(`/${name}-worker.js`));
    this.worker.addEventListener('error', () => this.end(new Error(FAILURES[name])));
    this.remote = wrap(this.worker);
  }

  /** Rejects if the worker ends first, where comlink alone would wait for ever. */
  run<Result>(job: Job<Api, Result>): Promise<Result> {
    return unlessAborted(this.ended, () => job(this.remote));
  }

  end(reason?: unknown): void {
    this.worker.terminate();
    this.life.abort(reason);
  }
}

/** Not `Promise.race`, whose loser would keep every answer in memory for as long as it lives. */
export function unlessAborted<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const stop = (): void => reject(signal?.reason);
    signal?.addEventListener('abort', stop);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', stop));
  });
}

/** One worker for every question. It starts at the first, and again after a failure. */
export function sharedWorker<Api>(name: WorkerName): Ask<Api> {
  let worker: RunningWorker<Api> | undefined;
  return (job) => {
    if (!worker || worker.ended.aborted) worker = new RunningWorker(name);
    return worker.run(job);
  };
}

/**
 * Each job has a worker to itself, so that ending the worker cancels it at once. One that finishes
 * its job is kept for the next, with whatever it has loaded.
 */
export function workerJobs<Api>(
  name: WorkerName,
): <Result>(job: Job<Api, Result>, signal?: AbortSignal) => Promise<Result> {
  let idle: RunningWorker<Api> | undefined;
  return async (job, signal) => {
    signal?.throwIfAborted();
    const own = idle && !idle.ended.aborted ? idle : new RunningWorker<Api>(name);
    idle = undefined;
    try {
      const result = await unlessAborted(signal, () => own.run(job));
      idle ??= own;
      return result;
    } finally {
      if (idle !== own) own.end();
    }
  };
}
