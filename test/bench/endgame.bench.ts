/** Times the endgame solver on real endgames whose values are known. */
import { EndgameSolver } from '../../lib/engine/endgame/solver';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { readCgp } from '../support/cgp';
import { corpusRows } from '../support/corpus';
import { builtInList } from '../support/word-lists';
import { median } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const solver = new EndgameSolver(STANDARD_RULES, (await builtInList('international')).graph);
  const runs = corpusRows('engine', 'endgames.tsv').map(({ cgp, spread_gain }) => {
    const start = performance.now();
    const { spread, proved } = solver.solve(readCgp(cgp), { seconds: 60 });
    return { time: performance.now() - start, isExact: proved && spread === Number(spread_gain) };
  });
  const exact = runs.filter(({ isExact }) => isExact);
  const quick = exact.filter(({ time }) => time <= 4000);
  const times = runs.map(({ time }) => time);
  return [
    { name: 'Exact and proved', value: exact.length, unit: 'endgames', atLeast: runs.length },
    { name: 'Within 4 s each', value: quick.length, unit: 'endgames', atLeast: 24 },
    { name: 'Median', value: median(times), unit: 'ms' },
    { name: 'Slowest', value: Math.max(...times), unit: 'ms' },
  ];
}
