import { expect, test } from 'vitest';
import { playAndDraw, shuffled } from '../../lib/engine/bag';
import { Random } from '../../lib/engine/random';
import { simulate } from '../../lib/engine/simulation/simulate';
import { Simulator } from '../../lib/engine/simulation/simulator';
import { meritOf, standingsOf } from '../../lib/engine/simulation/standings';
import { finalScores, isOver } from '../../lib/game/ending';
import { exchangeOf, passWith, placedBy, play } from '../../lib/game/move';
import { moversLead, rackOf, startPosition, unseenTiles, withRacks } from '../../lib/game/position';
import { STANDARD_RULES as rules } from '../../lib/rules/rule-set';
import { BLANK, subtractTiles } from '../../lib/rules/tiles';
import { graded, positionAt } from '../support/grading';
import { dealtBag } from '../support/dealt-bag';
import { englishGenerator } from '../support/leaves';
import { tilesOf } from '../support/word-lists';

const generator = await englishGenerator();
const simulator = new Simulator(generator);
const game = await graded();
const [middle, late] = [6, 21].map((index) => positionAt(game, index));

const pass = (position) => passWith(rackOf(position));
const run = (position, candidates, options?, runners = [simulator]) =>
  simulate(position, candidates, runners, { seed: 1, lines: 400, plies: 2, ...options });
const against = (position, tiles) => ({
  ...position,
  racks: position.racks.with(1 - position.player, tiles),
});

test('the result depends on the seed, and not on the number of runners', async () => {
  for (const position of [middle, late]) {
    const moves = simulator.candidates(position, 3);
    const alone = await run(position, moves);
    expect(await run(position, moves, {}, Array(7).fill(simulator))).toEqual(alone);
    expect(await run(position, moves, { seed: 2 })).not.toEqual(alone);
  }
});

test('every candidate meets the same tiles, exchanges included', async () => {
  const swap = exchangeOf(rackOf(middle).slice(1), rackOf(middle));
  for (const move of [simulator.candidates(middle, 1)[0], swap]) {
    const { moves } = await run(middle, [move, move], { lines: 40, plies: 5 });
    expect(moves[1].margins.value).toBeGreaterThan(1);
    expect(moves[1]).toMatchObject({ value: moves[0].value, gapErrors: { value: 0 } });
  }
});

test('with every tile known, a line is the game that plain moves by equity make', () => {
  const [move] = simulator.candidates(late, 1);
  for (let seed = 1; seed <= 10; seed++) {
    const order = shuffled(unseenTiles(late), new Random(seed));
    const tasks = [{ move, first: 0, end: 1 }];
    const [lines] = simulator.playOut({
      position: late,
      tasks,
      seed,
      plies: Infinity,
      holdings: [order],
    });

    const racks = [rackOf(late), order.splice(0, 7)];
    let position = withRacks({ ...late, player: 0, scores: [moversLead(late), 0] }, racks);
    const bag = dealtBag(order, new Random(1));
    for (let next = move; !isOver((position = playAndDraw(position, next, bag)));) {
      generator.board.set(position.board);
      next = generator.bestMove(rackOf(position)).move;
    }
    const [own, other] = finalScores(position);
    expect(lines.spreads[0]).toBe(own - other - moversLead(late));
    expect(lines.chances[0]).toBe((Math.sign(own - other) + 1) / 2);
  }
});

test('the expected spread is much the same whoever is on turn when the lines stop', async () => {
  const field = simulator.candidates(middle, 1).slice(0, 1);
  const spreadAfter = async (plies) =>
    (await run(middle, field, { plies, lines: 600 })).moves[0].value;
  expect(Math.abs((await spreadAfter(2)) - (await spreadAfter(3)))).toBeLessThan(12);
});

test('a pass that ends the game wins it for a player far ahead', async () => {
  const { moves } = await run({ ...middle, scores: [60, 0], scoreless: 5 }, [pass(middle)]);
  expect(moves[0]).toMatchObject({ winChance: 1 });
  expect(moves[0].next).toBeUndefined();
});

test('a beaten candidate is dropped, unless it is to be kept or the lines are shared evenly', async () => {
  const field = [pass(middle), pass(middle), ...simulator.candidates(middle, 1)];
  const samplesOf = ({ moves }) =>
    field.map((move) => moves.find((it) => it.move === move).samples);
  const [kept, dropped, best] = samplesOf(await run(middle, field, { kept: 1, lines: 1000 }));
  expect(kept).toBe(best);
  expect(dropped).toBeLessThan(best / 2);
  const even = await run(middle, field, { isEven: true, lines: 900, plies: 3 });
  expect([samplesOf(even), even.lines, even.plies]).toEqual([[300, 300, 300], 900, 3]);
});

test('a deadline that has passed still gives every candidate a value', async () => {
  const options = { lines: Infinity, deadline: 0 };
  const { moves, lines } = await run(middle, simulator.candidates(middle, 3), options);
  expect([moves.filter(({ winChance }) => winChance > 0).length, lines]).toEqual([3, 12]);
});

test('a rack that is known in full makes one reply, and the figures show it', async () => {
  const held = unseenTiles(middle)
    .filter((_, at) => at % 8 === 5)
    .slice(0, 7);
  const [move] = simulator.candidates(middle, 1);
  const [{ next }] = (await run(against(middle, held), [move], { lines: 50 })).moves;
  generator.board.set(play(middle, move).board);
  const reply = generator.bestMove(held).move;
  const { position, word, score } = reply;
  expect(next.replies).toEqual([{ position, word, score, share: 1 }]);
  expect(next.reply).toEqual({ meanScore: score, bingoChance: Number(reply.leave.length === 0) });
  const landed = [...next.landings.keys()].filter((square) => next.landings[square] === 100);
  expect(landed).toEqual(placedBy(reply).map(({ square }) => square));
  expect(next.own.meanScore).toBeGreaterThan(20);
});

test('known blanks make the opponent likelier to bingo', async () => {
  const opening = positionAt(game, 0);
  const [move] = simulator.candidates(opening, 1);
  const bingos = async (position) => (await run(position, [move], { lines: 100 })).moves[0].next;
  const [plain, armed] = [
    await bingos(opening),
    await bingos(against(opening, [BLANK, BLANK, ...tilesOf('S')])),
  ];
  expect(armed.reply.bingoChance).toBeGreaterThan(plain.reply.bingoChance + 0.4);
  expect(armed.bingoLanes[0].share).toBeGreaterThan(0.1);
});

function runsOf(move, spreads, chance) {
  const chances = spreads.map(() => chance);
  return {
    move,
    spreads,
    chances,
    merits: spreads.map((spread) => meritOf(spread, chance)),
    logs: [],
  };
}

test('margins are 95% intervals, and luck that two moves share is no noise between them', () => {
  const field = [runsOf('a', [-30, -10, 10, 30], 0.5), runsOf('b', [-28, -8, 12, 32, 52], 0.5)];
  const [leader, dropped] = standingsOf(field).map(([, rated]) => rated);
  expect([leader.value, dropped.value, dropped.gapErrors.value]).toEqual([12, 10, 0]);
  expect(dropped.margins.value).toBeCloseTo(1.96 * Math.sqrt(2000 / 3 / 4));
});

test('spread decides between equal chances, and never outweighs a clearly better one', () => {
  const leaderWith = (chance) =>
    standingsOf([runsOf('safe', [0, 0], 1), runsOf('greedy', [150, 150], chance)])[0][1].move;
  expect([leaderWith(0.999), leaderWith(0.99)]).toEqual(['greedy', 'safe']);
});

test.each([
  ['an opening of AT points to no X', 'AT', 'X', -1],
  ['an exchange of five points to an S', '-5', 'S', 1],
  ['an exchange of five points to no Q', '-5', 'Q', -1],
])('%s', (_, what, letter, direction) => {
  const start = startPosition(rules);
  generator.board.clear();
  const word = generator
    .bestPlays(tilesOf('AT'), Infinity, 'score')
    .find(({ move }) => move.leave.length === 0);
  const move = what === '-5' ? exchangeOf(tilesOf('IIUVW'), tilesOf('IIUVWAB')) : word.move;
  const position = { ...play(start, { ...move, leave: [] }), racks: [[], tilesOf('AEGLNOT')] };
  const { likelyLeave } = simulator.infer(position, { position: start, move }, 1, 600);
  const { chance, baseChance } = likelyLeave.tiles.find(({ tile }) => tile === tilesOf(letter)[0]);
  expect(Math.sign(chance - baseChance)).toBe(direction);
});

test('the likely leave rests only on what the mover could see, and keeps the known tiles', () => {
  const last = { position: positionAt(game, 5), move: game.moves.turns[5].played.move };
  const blind = {
    position: { ...last.position, racks: [[], []] },
    move: { ...last.move, leave: [] },
  };
  expect(simulator.infer(middle, blind, 1, 100)).toEqual(simulator.infer(middle, last, 1, 100));
  const known = unseenTiles(middle).slice(-2);
  const { holdings } = simulator.infer(against(middle, known), last, 1, 100);
  for (const held of holdings) {
    expect(subtractTiles(known, held).left).toEqual([]);
    expect(held.length).toBeLessThanOrEqual(7);
  }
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
