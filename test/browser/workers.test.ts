import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { words } from '../../lib/workers/client';

vi.mock('comlink', () => ({
  wrap: (worker) => ({ wordDesk: { twos: (job) => job.run(worker) } }),
}));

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

test('the library worker that fails rejects its questions, ends, and is replaced', async () => {
  const ask = (run) => words.twos({ run });
  const waiting = ask(stall);
  expect(await ask(whichWorker)).toBe(0);
  started[0].fail();
  await expect(waiting).rejects.toThrow('stopped');
  expect([await ask(whichWorker), alive()]).toEqual([1, [false, true]]);
});
