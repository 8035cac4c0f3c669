/** Holds a second of simulation, on one thread, against MAGPIE's long simulations of real turns. */
import { Simulator } from '../../lib/engine/simulation/simulator';
import { readCgpLine } from '../../lib/formats/cgp';
import { rackOf } from '../../lib/game/position';
import { shortMoveText } from '../../lib/report/move-text';
import { isFault } from '../../lib/review/grading/grade-scale';
import { judgeRatings } from '../../lib/review/grading/judge-turn';
import { simulateMoves } from '../../lib/review/grading/simulate-turn';
import { corpusRows } from '../support/corpus';
import { englishGenerator } from '../support/leaves';

export const needsCorpus = true;

const [NEAR, FAR] = [1.5, 4.5];

export async function measure(simulation = { seconds: 1 }) {
  const generator = await englishGenerator();
  const simulator = new Simulator(generator);
  const turns = [];
  for (const row of corpusRows('engine', 'judgements.tsv')) {
    const { position } = readCgpLine(row.cgp);
    const textOf = ({ move }) => shortMoveText(move, position.rules);
    const chances = new Map(
      row.moves.split(';').map((each) => [each.split('=')[0], parseFloat(each.split('=')[1])]),
    );
    // A move that the file does not list counts as the worst that it does.
    const behind = (text) =>
      Math.max(...chances.values()) - (chances.get(text) ?? Math.min(...chances.values()));
    generator.board.set(position.board);
    const legal = generator.bestPlays(rackOf(position), Infinity, 'equity');
    const played = legal.find((each) => textOf(each) === row.played)?.move;
    const request = { tried: played ? [played] : [], budget: { simulation } };
    const ratings = await simulateMoves(position, [simulator], request);
    turns.push({
      lost: behind(textOf(ratings.moves[0])),
      isListed: chances.has(textOf(ratings.moves[0])),
      playedBehind: played ? behind(row.played) : NaN,
      isFaulted: isFault(judgeRatings(position, ratings, played).grade),
      lines: ratings.lines,
    });
  }
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const near = turns.filter(({ playedBehind }) => playedBehind <= NEAR);
  const far = turns.filter(({ playedBehind }) => playedBehind >= FAR);
  const [lost, lines] = ['lost', 'lines'].map((key) => mean(turns.map((turn) => turn[key])));
  return [
    { name: 'Win chance lost by the chosen move', value: lost, unit: 'points', atMost: 0.2 },
    {
      name: 'Chosen moves that the file does not list',
      value: turns.filter(({ isListed }) => !isListed).length,
      unit: `of ${turns.length}`,
    },
    {
      name: `Faulted within ${NEAR} points of the best`,
      value: near.filter(({ isFaulted }) => isFaulted).length,
      unit: `of ${near.length}`,
      atMost: 1,
    },
    {
      name: `Faulted ${FAR} or more behind`,
      value: 100 * mean(far.map(({ isFaulted }) => Number(isFaulted))),
      unit: `% of ${far.length}`,
      atLeast: 85,
    },
    { name: 'Lines a turn', value: lines, unit: 'lines' },
  ];
}
