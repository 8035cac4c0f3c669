import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leaveCount } from '../../lib/engine/leave-values';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { Random } from '../../lib/engine/random';
import { playGame } from '../../lib/engine/self-play';
import { buildWordGraph } from '../../lib/lexicon/build-graph';
import { layoutOfRows, SUPER_LAYOUT } from '../../lib/rules/layout';
import { presetNamed } from '../../lib/rules/presets';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { BLANK } from '../../lib/rules/tiles';
import { englishGenerator, shippedLeaves } from '../support/leaves';

const LOPSIDED = layoutOfRows('lopsided', 'Lopsided', [
  'T.d.q.D',
  '.*.Dt..',
  'd.Q..d.',
  '.t.D..T',
  'D..d.t.',
  '..T.D.d',
  'q.d...D',
]);

/** Equal moves may come in any order, so the values must match and each move must be a real one. */
function expectPrunedToMatchFull(generator, rack, count) {
  for (const by of ['score', 'equity']) {
    const rank = ({ move, value }) => (by === 'score' ? move.score : value);
    const all = generator.bestPlays(rack, Infinity, by);
    const best = generator.bestPlays(rack, count, by);
    expect(best.map(rank)).toEqual(all.slice(0, count).map(rank));
    const rivals = all
      .filter((move) => rank(move) >= rank(best.at(-1)))
      .map((m) => JSON.stringify(m));
    const found = best.map((move) => JSON.stringify(move));
    expect(rivals).toEqual(expect.arrayContaining(found));
    expect(new Set(found).size).toBe(found.length);
  }
}

test.each([
  ['the standard rules', STANDARD_RULES, [1, 17, 19]],
  ['a 21×21 board', { ...STANDARD_RULES, layout: SUPER_LAYOUT, rackSize: 9 }, [1, 2, 3, 26]],
  ['a lopsided board', { ...STANDARD_RULES, layout: LOPSIDED }, [5, 9, 24]],
  [
    '32 letters and short racks',
    { ...presetNamed('polish').rules, layout: LOPSIDED, rackSize: 3 },
    [1, 31, 32],
  ],
])('pruned search matches full search on made-up words, with %s', async (_, rules, letters) => {
  const madeUp = new Float32Array(leaveCount(33)).map((_, index) => ((index * 37) % 101) / 4 - 12);
  const leaves =
    rules.tileSet.name === 'polish' ? madeUp.fill(0, 0, 1) : await shippedLeaves(rules);
  const word = fc.array(fc.constantFrom(...letters), { minLength: 2, maxLength: 10 });
  const turn = fc.record({
    rack: fc.array(fc.constantFrom(BLANK, ...letters, ...letters), {
      minLength: rules.rackSize - 2,
      maxLength: rules.rackSize,
    }),
    count: fc.constantFrom(1, 2, 10, 200),
    choice: fc.nat(),
  });
  let playCount = 0;
  const matches = (words, turns) => {
    const generator = new MoveGenerator(rules, buildWordGraph(words), leaves);
    const played = [];
    for (const { rack, count, choice } of turns) {
      expectPrunedToMatchFull(generator, rack, count);
      const plays = generator.bestPlays(rack, 50, 'score');
      playCount += plays.length;
      if (choice % 5 === 0 && played.length > 0) {
        generator.board.lift(played.pop());
      } else if (plays.length > 0) {
        played.push(plays[choice % plays.length].move.placed);
        generator.board.put(played.at(-1));
      }
    }
  };
  const words = fc.array(word, { minLength: 50, maxLength: 60 });
  fc.assert(fc.property(words, fc.array(turn, { minLength: 12, maxLength: 12 }), matches), {
    seed: 7,
    numRuns: 8,
  });
  expect(playCount).toBeGreaterThan(300);
});

test.each(['standard', 'crossplay'])(
  'pruned search matches full search through a whole game, with the %s rules',
  async (name) => {
    const generator = await englishGenerator(presetNamed(name).rules);
    const random = new Random(3);
    const { turns } = playGame(generator, random, (rack) =>
      expectPrunedToMatchFull(generator, rack, 1 + random.below(20)),
    );
    expect(turns.length).toBeGreaterThan(15);
  },
);
