/**
 * `npx tsx test/bench/simulation-match.ts [PAIRS] [CANDIDATES] [LINES]`: simulation against play by
 * equity. Each pair of games has one order of tiles, with the sides swapped. It takes many minutes,
 * so it is no part of `npm run bench`.
 */
import { allTiles, playAndDraw, shuffled } from '../../lib/engine/bag';
import { Random } from '../../lib/engine/random';
import { Simulator } from '../../lib/engine/simulation/simulator';
import { ERRORS_IN_MARGIN, estimateOf } from '../../lib/engine/simulation/standings';
import { finalChance, winChanceAfter } from '../../lib/engine/win-chance';
import { finalScores, isOver } from '../../lib/game/ending';
import { placedBy } from '../../lib/game/move';
import { leadOf, moversLead, rackOf, startPosition, withRacks } from '../../lib/game/position';
import { simulateMoves } from '../../lib/review/grading/simulate-turn';
import { STANDARD_RULES as rules } from '../../lib/rules/rule-set';
import { dealtBag } from '../support/dealt-bag';
import { englishGenerator } from '../support/leaves';

const SEED = 2002;
const OTHER_DRAWS = 24;
const PAIRS_A_REPORT = 10;

const [pairs = 200, candidates = 5, lines = 1000] = process.argv.slice(2).map(Number);
const generator = await englishGenerator();
const simulator = new Simulator(await englishGenerator());
const sum = (values) => values.reduce((total, value) => total + value, 0);

async function bySimulation(position, seed) {
  const hidden = { ...position, racks: position.racks.with(1 - position.player, []) };
  const budget = { top: 1, simulation: { seed, lines, candidates } };
  return (await simulateMoves(hidden, [simulator], { budget })).moves[0].move;
}

/**
 * How much better the rack is than others that could have been drawn to `leave`. That is zero on
 * average, so taking it off the result removes noise and adds no bias.
 */
function luckOfDraw(rack, leave, bag, lead, random) {
  const pool = [...rack.slice(leave.length), ...bag];
  const redraw = () => [...leave, ...shuffled(pool, random).slice(0, rack.length - leave.length)];
  const [drawn, ...others] = [rack, ...Array.from({ length: OTHER_DRAWS }, redraw)].map((tiles) => {
    const { move, value } = generator.bestMove(tiles);
    const { score } = move;
    const after = { score, tilesPlaced: placedBy(move).length, leaveValue: value - score };
    return { spread: value, wins: winChanceAfter({ lead, bagSize: bag.length }, after) };
  });
  const luck = (key) => drawn[key] - sum(others.map((other) => other[key])) / OTHER_DRAWS;
  return { spread: luck('spread'), wins: luck('wins') };
}

/** The results are the simulating `side`'s. */
async function playGame(pair, side) {
  const random = new Random(SEED, pair);
  const bag = shuffled(allTiles(rules.tileSet), random);
  const racks = [0, 1].map(() => bag.splice(0, rules.rackSize));
  let position = withRacks(startPosition(rules), racks);
  const [leaves, luck] = [[[], []], { spread: 0, wins: 0 }];
  generator.board.clear();
  for (let turn = 0; !isOver(position); turn++) {
    const { player } = position;
    const [rack, lead] = [rackOf(position), moversLead(position)];
    const seed = pair * 1000 + turn;
    // After an exchange, the bag holds tiles that could not have been drawn.
    if (bag.length > 0 && leaves.every(Boolean)) {
      const drawn = luckOfDraw(rack, leaves[player], bag, lead, new Random(seed, -1));
      for (const key in luck) luck[key] += player === side ? drawn[key] : -drawn[key];
    }
    const simulates = player === side && bag.length > 0;
    const move = simulates ? await bySimulation(position, seed) : generator.bestMove(rack).move;
    position = playAndDraw(position, move, dealtBag(bag, random));
    leaves[player] = move.kind === 'play' ? move.leave : undefined;
    generator.board.put(placedBy(move));
  }
  const spread = leadOf(finalScores(position), side);
  return {
    'wins, %': 100 * finalChance(spread),
    spread,
    'wins less luck, %': 100 * (finalChance(spread) - luck.wins),
    'spread less luck': spread - luck.spread,
  };
}

function describe(results, key) {
  const values = results.map(([first, second]) => (first[key] + second[key]) / 2);
  const { mean, error } = estimateOf(values);
  return `${key}: ${mean.toFixed(1)} ± ${(ERRORS_IN_MARGIN * error).toFixed(1)}`;
}

console.log(`${candidates} candidates, ${lines} lines a turn; 95% intervals over pairs`);
const results = [];
for (let pair = 1; pair <= pairs; pair++) {
  results.push([await playGame(pair, 0), await playGame(pair, 1)]);
  if (pair % PAIRS_A_REPORT !== 0 && pair < pairs) continue;
  const figures = Object.keys(results[0][0]).map((key) => describe(results, key));
  console.log(
    `${pair} pairs, ${Math.round(process.cpuUsage().user / 1e6)} s; ${figures.join('; ')}`,
  );
}
