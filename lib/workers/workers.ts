/** How a page starts its workers, asks them things and learns that one has failed. */
import { wrap, type Remote } from 'comlink';
import { unlessAborted, type Thread } from '../analysis/pool';

/** Each is `entrypoints/NAME-worker.ts`, with what is said if it fails. */
const FAILURES = {
  library: 'The library stopped. Try again.',
  engine: 'The engine stopped.',
};

type WorkerName = keyof typeof FAILURES;
type Ask<Api> = <Result>(job: (remote: Remote<Api>) => Promise<Result>) => Promise<Result>;

export class WorkerStopped extends Error {}

export function startWorker<Api>(name: WorkerName): Thread<Remote<Api>> {
  const worker = new Worker(`/${name}-worker.js`);
  const life = new AbortController();
  const end = (): void => {
    worker.terminate();
    life.abort(new WorkerStopped(FAILURES[name]));
  };
  worker.addEventListener('error', end);
  return { jobs: wrap<Api>(worker), ended: life.signal, end };
}

/** One worker for every question. It starts at the first, and again after a failure. */
export function sharedWorker<Api>(name: WorkerName): Ask<Api> {
  let worker: Thread<Remote<Api>> | undefined;
  return (job) => {
    if (!worker || worker.ended.aborted) worker = startWorker<Api>(name);
    const { jobs, ended } = worker;
    // Comlink alone would wait for ever on a worker that has ended.
    return unlessAborted(ended, () => job(jobs));
  };
}
