/** Plays each game's own leave values against none, and against those of the English tiles. */
import { allTiles, playAndDraw, shuffled } from '../../lib/engine/bag';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { Random } from '../../lib/engine/random';
import { finalScores, isOver } from '../../lib/game/ending';
import { placedBy } from '../../lib/game/move';
import { leadOf, rackOf, startPosition, withRacks } from '../../lib/game/position';
import { presetNamed } from '../../lib/rules/presets';
import { shippedLeaves } from '../support/leaves';
import { builtInList } from '../support/word-lists';

/** Training used another. */
const SEED = 77;
const PAIRS = 5000;

/** The first player's lead at the end. */
function play(players, pair) {
  const [{ rules }] = players;
  const random = new Random(SEED, pair);
  const tiles = shuffled(allTiles(rules.tileSet), random);
  const bag = dealtBag(tiles, random);
  const racks = [0, 1].map((player) => bag.draw(rules.rackSize, player));
  let position = withRacks(startPosition(rules), racks);
  let lastTurns = rules.endsAfterLastRound ? 2 : Infinity;
  for (const { board } of players) board.clear();
  while (!isOver(position) && lastTurns > 0) {
    const player = players[position.player];
    // In a last round, only the score counts.
    const byScore = tiles.length === 0 && lastTurns-- <= 2;
    const [best] = byScore ? player.bestPlays(rackOf(position), 1, 'score') : [];
    const { move } = best ?? player.bestMove(rackOf(position));
    position = playAndDraw(position, move, bag);
    for (const { board } of players) board.put(placedBy(move));
  }
  return leadOf(finalScores(position), 0);
}

/** Each pair of games has one order of tiles, with the sides swapped. */
function match(own, other) {
  const leads = Array.from({ length: PAIRS }, (_, pair) => [
    play([own, other], pair),
    -play([other, own], pair),
  ]);
  function estimate(measure) {
    const means = leads.map(([first, second]) => (measure(first) + measure(second)) / 2);
    const mean = means.reduce((sum, each) => sum + each) / PAIRS;
    const squares = means.reduce((sum, each) => sum + (each - mean) ** 2, 0);
    return { mean, margin: (1.96 * Math.sqrt(squares)) / PAIRS };
  }
  return { wins: estimate((lead) => 50 * (Math.sign(lead) + 1)), spread: estimate(Number) };
}

export async function measure() {
  const { graph } = await builtInList('international');
  const measurements = [];
  for (const name of ['words-with-friends', 'crossplay']) {
    const { rules, label } = presetNamed(name);
    const own = new MoveGenerator(rules, graph, await shippedLeaves(rules));
    for (const [rival, leaves, atLeast] of [
      ['score alone', undefined, 58],
      ['the English values', await shippedLeaves(), 50],
    ]) {
      // A graph's search holds one set of values at a time.
      const { wins, spread } = match(own, new MoveGenerator(rules, graph.slice(), leaves));
      const title = `${label} against ${rival}`;
      measurements.push(
        { name: title, value: wins.mean, unit: `± ${wins.margin.toFixed(1)}% won`, atLeast },
        { name: title, value: spread.mean, unit: `± ${spread.margin.toFixed(1)} points a game` },
      );
    }
  }
  return measurements;
}
