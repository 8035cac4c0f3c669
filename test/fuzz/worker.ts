/** Fuzzes one reader, and tells its parent of each input before trying it, in case it never ends. */
import { inspect } from 'node:util';
import fc from 'fast-check';
import { TARGETS } from './targets';

/** Of processor time, so that a busy machine makes no finds. A faulty sheet may take half of it. */
const SLOW_SECONDS = 10;
const MOST_MEGABYTES = 1500;

const cpuSeconds = () => process.cpuUsage().user / 1e6;
const tell = (message) => new Promise((sent) => process.send(message, sent));
const show = (input) => inspect(input, { depth: 4, maxStringLength: 1500, breakLength: Infinity });

/** Bytes are easier to read as text. */
function readable(value) {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('latin1');
  if (typeof value !== 'object' || value === null) return value;
  return Object.values(value).map(readable);
}

const [name, firstSeed, seconds] = process.argv.slice(2);
const { input, run } = TARGETS[name];
const end = cpuSeconds() + Number(seconds);
let seed = Number(firstSeed);
do {
  await tell({ seed });
  const [value] = fc.sample(fc.noBias(input), { seed: seed++, numRuns: 1 });
  const start = cpuSeconds();
  try {
    const isAccepted = await run(value);
    if (cpuSeconds() - start > SLOW_SECONDS) throw new Error(`Took ${cpuSeconds() - start} s`);
    if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20) throw new Error('Too much memory');
    if (isAccepted) await tell({ isAccepted: true });
  } catch (error) {
    await tell({ fault: error.stack, input: show(readable(value)) });
  }
} while (cpuSeconds() < end);
process.exit();
