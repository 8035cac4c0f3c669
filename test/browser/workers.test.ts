import { getEventListeners } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RunningWorker, sharedWorker, workerJobs } from '../../lib/workers/workers';

vi.mock('wxt/browser', () => ({ browser: { runtime: { getURL: (path) => path } } }));
vi.mock('comlink', () => ({ wrap: (worker) => worker }));

let started;

class FakeWorker extends EventTarget {
  isAlive = true;
  terminate = () => (this.isAlive = false);
  fail = () => this.dispatchEvent(new Event('error'));

  constructor() {
    super();
    started.push(this);
  }
}

beforeEach(() => {
  started = [];
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => vi.unstubAllGlobals());

const whichWorker = async (remote) => started.indexOf(remote);
const stall = () => new Promise(() => {});
const alive = () => started.map(({ isAlive }) => isAlive);

test('a shared worker that fails rejects its questions, ends, and is replaced', async () => {
  const ask = sharedWorker('library');
  const waiting = ask(stall);
  expect(await ask(whichWorker)).toBe(0);
  started[0].fail();
  await expect(waiting).rejects.toThrow('stopped');
  expect([await ask(whichWorker), alive()]).toEqual([1, [false, true]]);
});

test('a worker keeps no hold on the answers that it has given', async () => {
  const worker = new RunningWorker('library');
  await worker.run(whichWorker);
  await expect.poll(() => getEventListeners(worker.ended, 'abort')).toEqual([]);
});

test('jobs at once have a worker each, and one is kept unless it then fails', async () => {
  const run = workerJobs('review');
  expect(await Promise.all([run(whichWorker), run(whichWorker)])).toEqual([0, 1]);
  expect([await run(whichWorker), alive()]).toEqual([0, [true, false]]);
  started[0].fail();
  expect(await run(whichWorker)).toBe(2);
});

test('cancelling a job ends its worker', async () => {
  const cancel = new AbortController();
  const job = workerJobs('review')(stall, cancel.signal);
  cancel.abort(new Error('Cancelled.'));
  await expect(job).rejects.toThrow('Cancelled.');
  expect(alive()).toEqual([false]);
});
