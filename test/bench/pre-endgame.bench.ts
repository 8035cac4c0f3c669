/** Real positions with one tile in the bag, at 10 seconds each on one thread, against solved values. */
import { moversLead } from '../../lib/game/position';
import { shortMoveText } from '../../lib/report/move-text';
import { readCgp } from '../support/cgp';
import { corpusRows } from '../support/corpus';
import { engineWith } from '../support/engines';
import { shippedLeaves } from '../support/leaves';
import { builtInList } from '../support/word-lists';

export const needsCorpus = true;

const DRAWS = 8;
/** Each result is the wins and the mean final spread. */
const byResult = (a, b) => b[0] - a[0] || b[1] - a[1];

export async function measure() {
  const engine = engineWith(await builtInList('international'), await shippedLeaves());
  const rows = corpusRows('engine', 'pre-endgames.tsv');
  let [asGood, better, proved, wrong, longest] = [0, 0, 0, 0, 0];
  for (const row of rows) {
    const position = readCgp(row.cgp);
    const pairs = row.moves.split(';').map((each) => each.split('='));
    const solved = new Map(pairs.map(([move, result]) => [move, result.split('/').map(Number)]));
    const start = performance.now();
    const { moves } = await engine.rate(position, {
      list: '',
      budget: { preEndgame: { seconds: 10 } },
    });
    longest = Math.max(longest, performance.now() - start);
    const ours = ({ winChance, value }) => [DRAWS * winChance, moversLead(position) + value];
    const theirs = ({ move }) => solved.get(shortMoveText(move, position.rules));
    const [best] = moves;
    // A move that the file lacks counts only if its value is proved.
    const result = theirs(best) ?? (best.proved ? ours(best) : [-1]);
    const shortfall = byResult(result, [...solved.values()].sort(byResult)[0]);
    asGood += Number(shortfall <= 0);
    better += Number(shortfall < 0);
    proved += Number(best.proved);
    wrong += moves.filter(
      (each) => each.proved && theirs(each) && byResult(ours(each), theirs(each)),
    ).length;
  }
  engine.close();
  const unit = `of ${rows.length}`;
  return [
    { name: "As good as the file's best", value: asGood, unit, atLeast: 22 },
    { name: 'Proved better than it', value: better, unit },
    { name: "The best move's value proved", value: proved, unit, atLeast: 16 },
    { name: 'Wrong values called proved', value: wrong, unit: 'moves', atMost: 0 },
    { name: 'The longest', value: longest, unit: 'ms', atMost: 10_500 },
  ];
}
