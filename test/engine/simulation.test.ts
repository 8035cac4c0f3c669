import { expect, test } from 'vitest';
import { dealtBag, playAndDraw } from '../../lib/engine/bag';
import { Random } from '../../lib/engine/random';
import { simulate } from '../../lib/engine/simulation/simulate';
import { Simulator } from '../../lib/engine/simulation/simulator';
import { standingsOf } from '../../lib/engine/simulation/standings';
import { addSample, emptyTally, gapBetween, resultOf } from '../../lib/engine/simulation/tally';
import { finalScores, isOver } from '../../lib/game/ending';
import { exchangeOf, passWith } from '../../lib/game/move';
import { moversLead, rackOf, startPosition, withRacks } from '../../lib/game/position';
import { STANDARD_RULES as rules } from '../../lib/rules/rule-set';
import { graded, positionAt } from '../support/grading';
import { englishGenerator } from '../support/leaves';
import { tilesOf } from '../support/word-lists';

const simulator = new Simulator(await englishGenerator());
const game = await graded();
const [middle, late] = [6, 21].map((index) => positionAt(game, index));

const pass = (position) => passWith(rackOf(position));
const run = (position, candidates, options, runners = [simulator]) =>
  simulate(position, candidates, runners, { seed: 1, lines: 400, ...options });

test('the result depends on the seed, and not on the number of runners', async () => {
  for (const position of [middle, late]) {
    const moves = simulator.candidates(position, 3);
    const alone = await run(position, moves);
    expect(await run(position, moves, {}, Array(7).fill(simulator))).toEqual(alone);
    expect(await run(position, moves, { seed: 2 })).not.toEqual(alone);
  }
});

test('every candidate meets the same tiles, exchanges included', () => {
  const swap = exchangeOf(rackOf(middle).slice(1), rackOf(middle));
  for (const move of [simulator.candidates(middle, 1)[0], swap]) {
    const batch = { position: middle, candidates: [move, move], running: [0, 1], seed: 1 };
    const tally = simulator.playOut({ ...batch, first: 0, end: 20 });
    expect(resultOf(tally, 'spread', 0).error).toBeGreaterThan(1);
    expect(gapBetween(tally, 'spread', 0, 1)).toEqual({ mean: 0, error: 0, count: 20 });
  }
});

test('near the end, lines are played out to a result', () => {
  const batch = { position: late, candidates: simulator.candidates(late, 1), running: [0] };
  for (let first = 0; first < 10; first++) {
    const tally = simulator.playOut({ ...batch, seed: 1, first, end: first + 1 });
    const finalLead = moversLead(late) + resultOf(tally, 'spread', 0).mean;
    expect(resultOf(tally, 'winChance', 0).mean).toBe((Math.sign(finalLead) + 1) / 2);
  }
});

test('a pass that ends the game wins it for a player far ahead', async () => {
  const [ended] = await run({ ...middle, scores: [60, 0], scoreless: 5 }, [pass(middle)]);
  expect(ended.winChance).toBe(1);
});

test('a beaten candidate is dropped, unless it is the one to keep', async () => {
  const moves = [pass(middle), pass(middle), ...simulator.candidates(middle, 1)];
  const standings = await run(middle, moves, { keep: 1, lines: 1000 });
  const [dropped, kept, best] = standings.toSorted((a, b) => a.candidate - b.candidate);
  expect(standings[0]).toBe(best);
  expect(kept.samples).toBe(best.samples);
  expect(dropped.samples).toBeLessThan(best.samples / 2);
  expect(best.spread - kept.spread).toBeGreaterThan(best.noise.spread);
});

test('margins are 95% intervals, and luck that two moves share is no noise between them', () => {
  const tally = emptyTally(2);
  for (const luck of [-30, -10, 10, 30]) {
    const ends = [luck, luck + 2].map((spread) => ({ spread, winChance: 0.5 }));
    addSample(tally, [0, 1], ends);
  }
  addSample(tally, [1], [{ spread: 52, winChance: 0.5 }]);
  const [leader, dropped] = standingsOf(tally, 1);
  expect([leader.spread, dropped.spread, dropped.noise.spread]).toEqual([12, 10, 0]);
  expect(dropped.margins.spread).toBeCloseTo(1.96 * Math.sqrt(2000 / 3 / 4));
});

test('exchanged tiles go back after the draw, and going out earns twice the other rack', () => {
  const tiles = tilesOf('ST');
  const bag = dealtBag(tiles, new Random(1));
  const few = { ...rules, tileSet: { ...rules.tileSet, counts: [16] } };
  let position = withRacks(startPosition(few), [tilesOf('AAAAAQV'), tilesOf('EEEEEEZ')]);
  const lay = (score, word, leave, first) => {
    const placed = tilesOf(word).map((tile, at) => ({ square: first + at, tile }));
    position = playAndDraw(position, { kind: 'play', score, placed, leave: tilesOf(leave) }, bag);
  };
  position = playAndDraw(position, exchangeOf(tilesOf('QV'), rackOf(position)), bag);
  expect([position.racks[0], tiles.toSorted()]).toEqual([tilesOf('AAAAAST'), tilesOf('QV')]);
  lay(20, 'EEZ', 'EEEE', 0);
  expect([isOver(position), position.rackSizes]).toEqual([false, [7, 6]]);
  lay(60, 'AAAAAST', '', 15);
  expect([isOver(position), finalScores(position)]).toEqual([true, [60 + 2 * 18, 20]]);
});
