/** Samples what a browser's workers hold, array buffers included. */
import { setTimeout as sleep } from 'node:timers/promises';
import { attachToTarget } from '../e2e/toolbar';

const SAMPLE_MS = 100;

/** The most megabytes that any one worker whose address has `name` holds until `work` is done. */
export async function peakWorkerMegabytes({ context }, name: string, work): Promise<number> {
  const session = await context.browser().newBrowserCDPSession();
  const senders = new Map();
  let [peak, isDone] = [0, false];
  const working = work().finally(() => (isDone = true));
  for (let isLast = false; !isLast; await sleep(SAMPLE_MS)) {
    isLast = isDone;
    const { targetInfos } = await session.send('Target.getTargets');
    for (const { targetId } of targetInfos.filter(({ url }) => url.includes(name))) {
      if (!senders.has(targetId)) senders.set(targetId, await attachToTarget(session, targetId));
      const heap = await senders.get(targetId)('Runtime.getHeapUsage');
      peak = Math.max(peak, heap.totalSize + heap.embedderHeapUsedSize + heap.backingStorageSize);
    }
  }
  await working;
  if (!(peak > 0)) throw new Error(`No memory was read from ${name}.`);
  return peak / 1e6;
}
