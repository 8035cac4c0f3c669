import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allTiles, refill } from '../../../lib/engine/bag';
import { GameState } from '../../../lib/engine/endgame/game-state';
import { PLAY_SIZE } from '../../../lib/engine/endgame/plays';
import { EndgameSolver } from '../../../lib/engine/endgame/solver';
import { MoveGenerator } from '../../../lib/engine/move-generator';
import { Random } from '../../../lib/engine/random';
import { isSameMove, placedBy } from '../../../lib/game/move';
import { emptyBoard, putTiles } from '../../../lib/rules/board';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { readCgp } from '../../support/cgp';
import { corpusRows, hasCorpus } from '../../support/corpus';
import { expectLineToReplay, minimaxOf, movesOf } from '../../support/endgames';
import { rateEndgame, solveEndgame } from '../../support/engines';
import { builtInList, listOf, tilesOf } from '../../support/word-lists';

const { graph } = await builtInList('international');
const CAT = '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15';
const LONG_SEARCH = readCgp(`${CAT} AEIOUVW/BCDFGIU`);

/** A few random plays on the board, and small racks. The solver does not mind unused tiles. */
function randomEndgame(generator, seed, rackSizes) {
  const random = new Random(seed);
  const bag = allTiles(generator.rules.tileSet);
  const board = emptyBoard(generator.rules.layout);
  generator.board.clear();
  for (let turns = 1 + random.below(4); turns > 0; turns--) {
    const moves = movesOf(generator, refill([], bag, 4, random));
    const move = moves[random.below(moves.length)];
    generator.board.put(placedBy(move));
    putTiles(board, placedBy(move));
  }
  const racks = rackSizes.map((size) => refill([], bag, size, random));
  const { rules } = generator;
  return { rules, board, racks, player: 0, scores: [0, 0], scoreless: random.below(6) };
}

test('lists the same moves as the generator does, at every turn of a game', () => {
  const generator = new MoveGenerator(STANDARD_RULES, graph);
  const state = new GameState(STANDARD_RULES, graph);
  const texts = (moves) => moves.map((move) => JSON.stringify([placedBy(move), move.score])).sort();
  const property = fc.property(fc.nat(), (seed) => {
    const { board, racks } = randomEndgame(generator, seed, [7, 6]);
    const random = new Random(seed);
    state.setBoard(board, false);
    state.setRacks(...racks);
    while (state.other.part !== 0 && state.passBonus() === undefined) {
      const { own, other } = state;
      [own, other].forEach((hand) => state.list(hand));
      const plays = Array.from(
        { length: (own.to - own.from) / PLAY_SIZE },
        (_, at) => own.from + at * PLAY_SIZE,
      );
      const moves = plays.map((play) => state.describe(play));
      expect(texts(moves)).toEqual(texts(movesOf(generator, own.rack.tilesOf(own.part))));
      const choice = random.below(plays.length);
      state.make(plays[choice]);
      generator.board.put(placedBy(moves[choice]));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
}, 60_000);

describe.each(['doubled', 'none'])('with the ending "%s"', (ending) => {
  const rules = { ...STANDARD_RULES, ending };
  const generator = new MoveGenerator(rules, graph);
  // One table is kept across cases, and the other is so small that entries are always replaced.
  const solvers = [new EndgameSolver(rules, graph, 16), new EndgameSolver(rules, graph, 2)];
  const sizes = fc.constantFrom([1, 1], [1, 3], [2, 1], [2, 2], [2, 3], [3, 1], [3, 2], [4, 1]);

  test('agrees with plain minimax, and on any budget proves nothing else', () => {
    const property = fc.property(fc.nat(), sizes, fc.nat(), (seed, rackSizes, choice) => {
      const endgame = randomEndgame(generator, seed, rackSizes);
      fc.pre(!endgame.racks.flat().includes(0) || endgame.racks.flat().length < 4);
      const moves = movesOf(generator, endgame.racks[0]);
      const afterPass = endgame.scoreless === 5;
      const values = moves.map((move) => minimaxOf(generator, endgame.racks, afterPass, move));
      const first = choice % moves.length;
      const valueOf = (move) => values[moves.findIndex((each) => isSameMove(each, move))];
      const topValues = values.toSorted((a, b) => b - a).slice(0, 3);
      for (const solver of solvers) {
        for (const nodes of [0, 2, 5, 12, 40, Infinity]) {
          const rated = rateEndgame(solver, endgame, [moves[first]], 3, { nodes });
          expect(rated.moves.some(({ move }) => isSameMove(move, moves[first]))).toBe(true);
          if (!rated.isEstimate) expect(rated.moves[0].value).toBe(topValues[0]);
          for (const { move, value, line, proved } of rated.moves) {
            if (!proved) continue;
            expect(value).toBe(valueOf(move));
            expectLineToReplay(endgame, { line, spread: value }, rules, graph);
          }
          expectLineToReplay(endgame, solveEndgame(solver, endgame, { nodes }), rules, graph);
          if (nodes < Infinity) continue;
          expect(rated.isEstimate).toBe(false);
          expect(rated.moves.slice(0, 3)).toMatchObject(
            topValues.map((value) => ({ value, proved: true })),
          );
        }
      }
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  }, 60_000);
});

describe('with a few words', () => {
  const few = listOf(['CAT', 'CATS', 'SCAT', 'SCATS']).graph;
  const solver = new EndgameSolver(STANDARD_RULES, few, 8);
  const solve = (racks) => solveEndgame(solver, readCgp(`${CAT} ${racks}`));

  test('going out earns twice the other rack', () => {
    expect(solve('S/QZ')).toMatchObject({ spread: 6 + 40, proved: true, line: [{ score: 6 }] });
  });

  test('plays one tile at a time against a stuck tile', () => {
    const { spread, line } = solve('SS/Q');
    expect([spread, line.map(({ score }) => score)]).toEqual([6 + 7 + 20, [6, 0, 7]]);
  });

  test('two passes end the game, but a scoreless turn before need not have been one', () => {
    expect(solve('V/Q')).toMatchObject({ spread: 10 - 4, proved: true, line: [{}, {}] });
    expect(solve('V/S 0/0 0').spread).toBe(-6 - 8);
    expect(solve('V/S 0/0 1').spread).toBe(-6 - 8);
    expect(solve('V/S 0/0 4').spread).toBe(-6 - 8);
    expect(solve('V/S 0/0 5')).toMatchObject({ spread: 1 - 4, line: [{ kind: 'pass' }] });
  });

  test('values a first move whose word is not in the list', () => {
    const move = { kind: 'play', placed: [{ square: 115, tile: tilesOf('E')[0] }], score: 6 };
    const { moves } = rateEndgame(solver, readCgp(`${CAT} EV/S`), [move]);
    expect(moves).toMatchObject([
      { move: { kind: 'pass' }, value: -6 - 10 },
      { value: 6 + 1 - 4, proved: true, line: [move, {}, {}] },
    ]);
  });
});

describe('a search that is cut short', () => {
  const solver = new EndgameSolver(STANDARD_RULES, graph, 12);

  test.each([
    ['nodes', { nodes: 50 }],
    ['time', { seconds: 0 }],
  ])('by %s gives a whole line that is not proved', (_, options) => {
    const solution = solveEndgame(solver, LONG_SEARCH, options);
    expect(solution.proved).toBe(false);
    expect(solution.nodes).toBeLessThan(80);
    expectLineToReplay(LONG_SEARCH, solution, STANDARD_RULES, graph);
  });
});

test.skipIf(!hasCorpus)(
  'finds the exact value of each real endgame',
  () => {
    const solver = new EndgameSolver(STANDARD_RULES, graph);
    for (const row of corpusRows('engine', 'endgames.tsv')) {
      const endgame = readCgp(row.cgp);
      const solution = solveEndgame(solver, endgame, { nodes: 100_000 });
      expect(solution, row.cgp).toMatchObject({ spread: Number(row.spread_gain), proved: true });
      expectLineToReplay(endgame, solution, STANDARD_RULES, graph);
    }
  },
  60_000,
);
