/** Solves real endgames on one thread: those whose values are known, and first endgame turns. */
import { readFileSync } from 'node:fs';
import { readCgp } from '../support/cgp';
import { corpusPath, corpusRows } from '../support/corpus';
import { engineWith } from '../support/engines';
import { shippedLeaves } from '../support/leaves';
import { builtInList } from '../support/word-lists';
import { median } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const engine = engineWith(await builtInList('international'), await shippedLeaves());
  async function solve(cgp, seconds) {
    const start = performance.now();
    const budget = { top: 1, endgame: { seconds } };
    const { moves, isEstimate } = await engine.rate(readCgp(cgp), { list: '', budget });
    return { time: performance.now() - start, value: moves[0].value, proved: !isEstimate };
  }
  const known = [];
  for (const { cgp, spread_gain } of corpusRows('engine', 'endgames.tsv')) {
    const { time, value, proved } = await solve(cgp, 60);
    known.push({ time, isExact: proved && value === Number(spread_gain) });
  }
  const real = [];
  const lines = readFileSync(corpusPath('engine', 'real-endgames.cgp'), 'utf8').trim().split('\n');
  for (const cgp of lines) real.push(await solve(cgp, 1));
  engine.close();

  const exact = known.filter(({ isExact }) => isExact).length;
  const proved = real.filter((each) => each.proved).length;
  const times = (runs) => runs.map(({ time }) => time);
  return [
    {
      name: 'Known values, exact and proved',
      value: exact,
      unit: 'endgames',
      atLeast: known.length,
    },
    { name: 'The slowest of those', value: Math.max(...times(known)), unit: 'ms', atMost: 4000 },
    { name: 'First turns proved in 1 s', value: proved, unit: `of ${real.length}`, atLeast: 85 },
    { name: 'Their median', value: median(times(real)), unit: 'ms' },
    { name: 'The longest, given 1 s', value: Math.max(...times(real)), unit: 'ms', atMost: 1200 },
  ];
}
