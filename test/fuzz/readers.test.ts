import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TARGETS } from './targets';

const RUNS = 12;

test.each(Object.keys(TARGETS))('damaged input to %s is refused, or is usable', async (name) => {
  const { input, run } = TARGETS[name];
  let accepted = 0;
  const holds = async (value) => void ((await run(value)) && accepted++);
  await fc.assert(fc.asyncProperty(fc.noBias(input), holds), {
    seed: 1,
    numRuns: RUNS,
    endOnFailure: true,
  });
  expect(accepted).toBeGreaterThan(0);
});
