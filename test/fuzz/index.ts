/**
 * `npm run fuzz [-- NAME...] [--seconds N] [--seed S]` gives each reader N seconds of processor time.
 * Each input has its own seed, so `NAME --seed S --seconds 0` tries that input alone.
 */
import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { TARGETS } from './targets';

/** An input that has not ended by then never will. */
const HANG_MS = 60_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '30' },
    seed: { type: 'string', default: String(randomInt(1e9)) },
  },
});

/** In a process of its own, which can be stopped. Returns the number of faults. */
async function fuzz(name) {
  const worker = fork(new URL('worker.ts', import.meta.url), [name, values.seed, values.seconds]);
  const watchdog = setTimeout(() => worker.kill('SIGKILL'), HANG_MS);
  const kinds = new Set();
  let [seed, inputs, accepted, faults] = [values.seed, 0, 0, 0];
  function report(fault, input = '') {
    faults++;
    const kind =
      fault
        .match(/\n +at .*/g)
        ?.slice(0, 2)
        .join() ?? fault;
    if (!kinds.has(kind)) console.error(`\n${name} --seed ${seed} --seconds 0\n${fault}\n${input}`);
    kinds.add(kind);
  }
  worker.on('message', (message) => {
    watchdog.refresh();
    if (message.fault) report(message.fault, message.input);
    else if (message.isAccepted) accepted++;
    else [seed, inputs] = [message.seed, inputs + 1];
  });
  const [status] = await once(worker, 'close');
  clearTimeout(watchdog);
  if (status !== 0) report('It hung, or ran out of memory.');
  console.log(`${name}: ${inputs} inputs, ${accepted} accepted, ${faults} faults`);
  return faults;
}

const names = Object.keys(TARGETS);
if (
  positionals.some((name) => !names.includes(name)) ||
  !/^\d+ \d+$/.test(`${values.seed} ${values.seconds}`)
) {
  console.error(`Give whole numbers, and any of these names: ${names.join(', ')}.`);
  process.exit(2);
}
console.log(`From seed ${values.seed}`);
let faults = 0;
for (const name of positionals.length > 0 ? positionals : names) faults += await fuzz(name);
process.exit(faults > 0 ? 1 : 0);
