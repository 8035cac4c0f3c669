/** Jobs that each have a worker to themselves, so that ending the worker cancels one at once. */
import { wrap, type Remote } from 'comlink';

type RunJob<Api> = <Result>(
  job: (remote: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/** A worker that finishes its job is kept for the next, with whatever it has loaded. */
export function workerJobs<Api>(startWorker: () => Worker): RunJob<Api> {
  let idle: { worker: Worker; remote: Remote<Api> } | undefined;

  function start(): NonNullable<typeof idle> {
    const worker = startWorker();
    return { worker, remote: wrap(worker) };
  }

  return async (job, signal) => {
    signal?.throwIfAborted();
    const own = idle ?? start();
    idle = undefined;
    const ended = new AbortController();
    const failure = new Promise<never>((_, reject) => {
      const stopped = (): void => reject(new Error('The engine stopped.'));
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
  };
}
