import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { allTiles, refill } from '../../lib/engine/bag';
import { Allowance, followPlan } from '../../lib/engine/endgame/plan';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { dealsOf } from '../../lib/engine/pre-endgame/draws';
import { Random } from '../../lib/engine/random';
import { playGame } from '../../lib/engine/self-play';
import { isSameMove, passWith, placedBy } from '../../lib/game/move';
import { bagSize, rackOf, startPosition, unseenTiles } from '../../lib/game/position';
import { planFor } from '../../lib/review/grading/solve-turn';
import { putTiles, rackTilesOf } from '../../lib/rules/board';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { subtractTiles } from '../../lib/rules/tiles';
import { minimaxOf, movesOf } from '../support/endgames';
import { engineWith } from '../support/engines';
import { shippedLeaves } from '../support/leaves';
import { builtInList, listOf, tilesOf } from '../support/word-lists';

const [words, leaves] = [await builtInList('international'), await shippedLeaves()];
const list = 'any';
const engines = [];
const engineOf = (...args) => engines[engines.push(engineWith(...args)) - 1];
afterAll(() => engines.forEach((engine) => engine.close()));

/** The tile set is just the tiles given, so the bag holds what the racks do not. */
function positionOf(placed, rack, unseen, lead) {
  const tiles = [...rackTilesOf(placed), ...rack, ...unseen];
  const { tileSet } = STANDARD_RULES;
  const counts = tileSet.counts.map((_, tile) => tiles.filter((each) => each === tile).length);
  const rules = { ...STANDARD_RULES, rackSize: rack.length, tileSet: { ...tileSet, counts } };
  const position = { ...startPosition(rules), racks: [rack, []], scores: [lead, 0] };
  putTiles(position.board, placed);
  return position;
}

/** Each way to take `count` of the tiles. */
const handsOf = (tiles, count) =>
  count === 0
    ? [[]]
    : tiles.flatMap((tile, at) =>
        handsOf(tiles.slice(at + 1), count - 1).map((rest) => [tile, ...rest]),
      );

/** For a move that empties the bag, by plain minimax after every draw. */
function bruteForce(generator, position, move) {
  const unseen = unseenTiles(position);
  generator.board.put(move.placed);
  const values = handsOf(unseen, bagSize(position)).map((bag) => {
    const racks = [subtractTiles(unseen, bag).left, [...move.leave, ...bag]];
    const replies = movesOf(generator, racks[0]);
    return (
      move.score - Math.max(...replies.map((reply) => minimaxOf(generator, racks, false, reply)))
    );
  });
  generator.board.lift(move.placed);
  const mean = (each) => values.reduce((sum, value) => sum + each(value), 0) / values.length;
  const winChance = mean((value) => (Math.sign(position.scores[0] + value) + 1) / 2);
  return { value: mean((value) => value), winChance };
}

test('with two tiles to a rack, what is proved agrees with brute force, and the best is found', async () => {
  const engine = engineOf(words);
  const opener = new MoveGenerator(STANDARD_RULES, words.graph);
  const cases = [fc.nat(), fc.constantFrom(1, 2), fc.integer({ min: -12, max: 12 })];
  const property = fc.asyncProperty(...cases, async (seed, bag, lead) => {
    const random = new Random(seed);
    const tiles = allTiles(STANDARD_RULES.tileSet).filter((tile) => tile !== 0);
    const draw = (count) => refill([], tiles, count, random);
    const opening = movesOf(opener, draw(4)).at(-1);
    fc.pre(opening.kind === 'play');
    const position = positionOf(opening.placed, draw(2), draw(2 + bag), lead);
    const generator = new MoveGenerator(position.rules, words.graph);
    generator.board.set(position.board);
    const emptying = movesOf(generator, rackOf(position)).filter(
      (move) => placedBy(move).length >= bag,
    );
    const truths = emptying.map((move) => bruteForce(generator, position, move));
    for (const nodes of [0, 40, Infinity]) {
      const budget = { top: 100, preEndgame: { nodes } };
      const { method, moves } = await engine.rate(position, { list, budget });
      expect(method).toBe('pre-endgame');
      for (const { move, value, winChance, proved } of moves) {
        const truth = truths[emptying.findIndex((each) => isSameMove(each, move))];
        if (nodes === Infinity) expect(proved).toBe(truth !== undefined);
        if (!proved) continue;
        expect(value).toBeCloseTo(truth.value);
        expect(winChance).toBeCloseTo(truth.winChance);
      }
      if (nodes < Infinity) continue;
      expect(moves.filter(({ proved }) => proved)).toHaveLength(emptying.length);
      expect(moves).toEqual(
        moves.toSorted((a, b) => b.winChance - a.winChance || b.value - a.value),
      );
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 16 });
});

describe('with a few words', () => {
  const engine = engineOf(listOf(['AT', 'CAT', 'ATE']));
  const placed = tilesOf('AT').map((tile, at) => ({ square: 112 + at, tile }));
  const position = positionOf(placed, tilesOf('CV'), tilesOf('QWW'), 0);
  const rate = (from) => engine.rate(from, { list, budget: { preEndgame: {} } });

  test('a pass that keeps clear of the Q is best, and is never called proved', async () => {
    const { moves, isEstimate } = await rate(position);
    // Nothing else can be played, so each player loses their own rack.
    expect(moves).toMatchObject([
      {
        move: { kind: 'pass' },
        winChance: 1,
        proved: false,
        draws: [
          { tiles: tilesOf('Q'), ways: 1, value: 8 - 7 },
          { tiles: tilesOf('W'), ways: 2, value: 14 - 7 },
        ],
      },
      {
        move: { score: 5 },
        winChance: 2 / 3,
        proved: true,
        draws: [
          { tiles: tilesOf('Q'), ways: 1, value: 5 + 8 - 14, winChance: 0, proved: true },
          { tiles: tilesOf('W'), ways: 2, value: 5 + 14 - 8, winChance: 1, proved: true },
        ],
      },
    ]);
    expect(isEstimate).toBe(true);
  });

  test('a tile that the opponent is known to hold cannot be drawn', async () => {
    const { moves } = await rate({ ...position, racks: [tilesOf('CV'), tilesOf('Q')] });
    expect(moves[0]).toMatchObject({
      move: { score: 5 },
      winChance: 1,
      proved: true,
      draws: [{ tiles: tilesOf('W'), ways: 2 }],
    });
  });

  test('a pass that is the last scoreless turn allowed ends the game, so it is proved', async () => {
    const { moves } = await rate({ ...position, scoreless: 5 });
    expect(moves[0]).toMatchObject({ move: { kind: 'pass' }, value: 5, proved: true });
  });
});

describe('in a whole game', () => {
  const generator = new MoveGenerator(STANDARD_RULES, words.graph, leaves);
  const [alone, crew] = [engineOf(words, leaves), engineOf(words, leaves, 3)];
  function positionWith(bag) {
    for (let seed = 1; ; seed++) {
      const { turns } = playGame(generator, new Random(seed));
      const [position] = turns.find(([each]) => bagSize(each) === bag) ?? [];
      if (position && ![...unseenTiles(position), ...rackOf(position)].includes(0)) {
        return { ...position, racks: position.racks.with(1 - position.player, []) };
      }
    }
  }

  test('a larger bag is sampled, alike on any number of threads and whatever came before', async () => {
    const position = positionWith(5);
    const tried = [passWith(rackOf(position))];
    const request = (seed) => ({
      list,
      tried,
      budget: { top: 3, preEndgame: { nodes: 6000, seed } },
    });
    const first = await alone.rate(position, request(1));
    expect(first).toMatchObject({ method: 'pre-endgame', isEstimate: true });
    expect(first.moves.map(({ move }) => move.kind)).toContain('pass');
    expect(first.moves[0]).toMatchObject({ proved: false, gapErrors: { value: 0 } });
    expect(first.moves[0].margins.value).toBeGreaterThan(0);
    expect(await alone.rate(position, request(2))).not.toEqual(first);
    expect(await crew.rate(position, request(1))).toEqual(first);
  });

  /** Follows the plan for made-up moves, whose scores are their ranks. The first was tried. */
  function planned(bag, preEndgame, answer) {
    const position = { ...positionWith(bag), scores: [0, 0] };
    const placed = tilesOf('AT').map((tile, square) => ({ square, tile }));
    const candidates = Array.from({ length: 100 }, (_, rank) => ({
      move: { kind: 'play', placed, leave: [], score: rank },
      estimate: -rank,
      isTried: rank === 0,
    }));
    const allowance = new Allowance(preEndgame);
    const plan = planFor(position, candidates, { preEndgame }, allowance);
    const outcome = followPlan(position, plan, allowance, ({ probes, nodes }) => {
      const answers = probes.slice(0, Math.max(0, Math.ceil(nodes))).map(answer);
      return { answers, nodes: answers.length };
    });
    return { ...outcome, nodes: allowance.nodes };
  }

  test('quick lines bring a winner forward from far down the list', () => {
    const { moves } = planned(5, { nodes: 700 }, ({ move, playOut }) => {
      const wins = move.score === 90;
      return { value: wins ? 50 : -50, proved: false, chance: playOut && Number(wins) };
    });
    expect(moves[0].move.score).toBe(90);
  });

  test('a sample goes into overtime only while a fault is in doubt', () => {
    const budget = { nodes: 300, overtime: 3 };
    // The tried move wins just the deals that the others lose.
    const looks = new Array(100).fill(0);
    const close = planned(5, budget, ({ move: { score }, bag }) => ({
      value: ((bag ? looks[score]++ : 0) + Math.sign(score)) % 2 ? 50 : -50,
      proved: true,
    }));
    const clear = planned(5, budget, ({ move }) => ({
      value: move.score ? 50 : -50,
      proved: true,
    }));
    expect(close.nodes).toBeGreaterThan(300);
    expect(close.nodes).toBeLessThanOrEqual(900);
    expect(clear.nodes).toBe(300);
  });

  test('overtime proves a leader that a quick look overrates', () => {
    const answer = ({ move, effort }) => {
      const proved = effort > 10;
      return { value: move.score === 1 && !proved ? 30 : 20 - move.score, proved };
    };
    const leader = (overtime) => planned(1, { nodes: 40, overtime }, answer).moves[0];
    expect(leader(1)).toMatchObject({ move: { score: 1 }, proved: false });
    expect(leader(10)).toMatchObject({ move: { score: 0 }, proved: true });
  });

  test('likely racks weight a sample, and never a table of all the draws', () => {
    const bagsOf = (position) => {
      const held = unseenTiles(position).slice(0, 7);
      const bags = dealsOf(position, 1, [held]).all.map(({ bag }) => String(bag.toSorted()));
      return new Set(bags);
    };
    expect(bagsOf(positionWith(5)).size).toBe(1);
    expect(bagsOf(positionWith(1)).size).toBe(new Set(unseenTiles(positionWith(1))).size);
  });

  test.each([{}, { seconds: 1000 }])(
    'the last turn gives a likely leave, with %o',
    async (limit) => {
      const { turns } = playGame(generator, new Random(1));
      const at = turns.findIndex(([each]) => bagSize(each) <= 7);
      const [[before, { move }], [full]] = turns.slice(at - 1);
      const position = { ...full, racks: full.racks.with(1 - full.player, []) };
      const { method, likelyLeave } = await alone.rate(position, {
        list,
        lastTurn: { position: before, move },
        budget: { preEndgame: { nodes: 1, ...limit } },
      });
      expect([method, likelyLeave.size]).toEqual(['pre-endgame', move.leave.length]);
    },
  );

  test('an endgame shared among threads has the values that one thread proves', async () => {
    const position = positionWith(0);
    const values = async (engine, endgame) => {
      const { moves } = await engine.rate(position, { list, budget: { top: 3, endgame } });
      return moves.map(({ value, proved }) => [value, proved]);
    };
    const expected = await values(alone, {});
    expect(expected.map(([, proved]) => proved)).not.toContain(false);
    expect(await values(crew, { seconds: 1000 })).toEqual(expected);
  });

  test('a search against the clock reports as it goes, and stops when it is cancelled', async () => {
    const cancel = new AbortController();
    const onUpdate = ({ method }) => method === 'pre-endgame' && cancel.abort(new Error('Enough.'));
    const request = {
      list,
      budget: { preEndgame: { seconds: 1000 } },
      signal: cancel.signal,
      onUpdate,
    };
    await expect(crew.rate(positionWith(4), request)).rejects.toThrow('Enough.');
  });
});
