/**
 * `npm run bench [-- NAME...]`: runs `measure()` of each NAME.bench.ts in this folder, or of all,
 * and fails if a target is missed.
 */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { hasCorpus } from '../support/corpus';

const all = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  const { measure, needsCorpus } = await import(`./${name}.bench.ts`);
  console.log(`\n${name}`);
  if (needsCorpus && !hasCorpus) {
    console.log('  skipped: it needs the corpus of real games');
    continue;
  }
  for (const { name: label, value, unit, atMost, atLeast } of await measure()) {
    const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
    const bound =
      atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`;
    const target = bound ? ` (${bound}: ${met ? 'met' : 'MISSED'})` : '';
    console.log(`  ${label}: ${Number(value.toPrecision(3))} ${unit}${target}`);
    if (!met) process.exitCode = 1;
  }
}
