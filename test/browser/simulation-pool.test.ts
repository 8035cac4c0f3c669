import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SimulationPool } from '../../lib/workers/engine/simulation-pool';
import { englishSimulator, gradedGame } from '../support/simulation';

vi.mock('wxt/browser', () => ({ browser: { runtime: { getURL: (path) => path } } }));
vi.mock('comlink', () => ({ wrap: (worker) => worker }));

const [game, simulator] = [await gradedGame(), await englishSimulator()];
let workers, pool;

/** It plays two samples of each batch, or none while it is stalled. */
class FakeWorker extends EventTarget {
  terminate = vi.fn();
  prepare = vi.fn();
  candidates = (position) => simulator.candidates(position, 2);
  playOut = (batch) =>
    this.isStalled ? new Promise(() => {}) : simulator.playOut({ ...batch, end: batch.first + 2 });

  constructor() {
    super();
    workers.push(this);
  }
}

beforeEach(() => {
  [workers, pool] = [[], new SimulationPool()];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const alive = () => workers.filter(({ terminate }) => terminate.mock.calls.length === 0).length;

function stalledRun() {
  const run = pool.run(game, [4], {}, () => expect.unreachable());
  workers[1].isStalled = true;
  return run;
}

test('turns finish in order, and the workers end once idle', async () => {
  const finals = [];
  const take = ({ index, isFinal, done }) => isFinal && finals.push({ index, done });
  expect(await pool.run(game, [4, 2], { list: 'north-american' }, take)).toBe('finished');
  expect(finals).toEqual([
    { index: 4, done: 0.5 },
    { index: 2, done: 1 },
  ]);
  expect(workers[1].prepare).toHaveBeenCalledWith(game.rules, 'north-american', []);
  expect(alive()).toBe(2);
  vi.runAllTimers();
  expect(alive()).toBe(0);
});

test('cancelling does not wait for the workers, of which there are at most eight', async () => {
  navigator.hardwareConcurrency = 64;
  const run = stalledRun();
  pool.cancel();
  expect([await run, alive()]).toEqual(['cancelled', 8]);
});

test('a new run cancels the last, and keeps its workers', async () => {
  const first = stalledRun();
  void stalledRun();
  expect(await first).toBe('cancelled');
  vi.runAllTimers();
  expect(alive()).toBe(2);
});

test("a worker's failure rejects the run, and the next run starts afresh", async () => {
  const run = stalledRun();
  workers[0].dispatchEvent(new Event('error'));
  await expect(run).rejects.toThrow('The engine stopped.');
  expect(await pool.run(game, [4], {}, () => {})).toBe('finished');
  expect([workers.length, alive()]).toEqual([4, 2]);
});
