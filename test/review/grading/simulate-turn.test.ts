import { expect, test } from 'vitest';
import { Simulator } from '../../../lib/engine/simulation/simulator';
import { isSameMove } from '../../../lib/game/move';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { judgeRatings } from '../../../lib/review/grading/judge-turn';
import { lastTurnOn, turnOn } from '../../../lib/review/grading/recorded-turns';
import { simulateMoves, turnsToSimulate } from '../../../lib/review/grading/simulate-turn';
import { mainLine } from '../../../lib/review/main-line';
import { gcg } from '../../support/games';
import { graded } from '../../support/grading';
import { englishGenerator } from '../../support/leaves';
import { playedGame } from '../../support/rules';

const OPENING = '>Ada: ACEFTUV 8D FACET +28 28';
const QUICK = { lines: 1200 };
const [game, simulator] = [await graded(), new Simulator(await englishGenerator())];

async function deeperLook(game, index, runners, { lines, ...request }) {
  const line = mainLine(game);
  const [position, played] = turnOn(line, index);
  const ratings = await simulateMoves(position, runners, {
    tried: [played],
    lastTurn: lastTurnOn(game, line, index),
    budget: { simulation: { lines } },
    ...request,
  });
  return judgeRatings(position, ratings, played);
}

const lookAtReply = async (reply) =>
  deeperLook(await graded(gcg(OPENING, reply)), 1, [simulator], QUICK);

/** In sample `at`, the played move wins with `luck(at)`, and each other with `gain(at)` more. */
const scripted = (luck, gain, points = 0) => ({
  candidates: (position) => simulator.candidates(position, 3),
  infer: () => undefined,
  playOut: ({ tasks }) =>
    tasks.map(({ move, first, end }) => {
      const isOther = !isSameMove(move, game.moves.turns[4].played.move);
      const samples = Array.from({ length: end - first }, (_, at) => first + at);
      const chances = samples.map((at) => luck(at) + (isOther ? gain(at) : 0));
      return { spreads: samples.map(() => (isOther ? points : 0)), chances, turns: [], plies: 2 };
    }),
});
const lookWith = (runner) => deeperLook(game, 4, [runner], { lines: 80 });

test('graded turns of two players with tiles in the bag can be simulated', async () => {
  expect(turnsToSimulate(game)).toEqual([...Array(22).keys()]);
  expect(turnsToSimulate(await graded(gcg(OPENING, '>Bo: AN H8 .AN +3 3')))).toEqual([0]);
  for (const name of ['three-players', 'super']) {
    expect(turnsToSimulate(await graded(playedGame(name)))).toEqual([]);
  }
});

test('under rules without win chances, moves are ranked by spread', async () => {
  const rules = { ...STANDARD_RULES, bingoBonus: 35 };
  const other = await graded(gcg(OPENING, '>Bo: AEINRST H8 .AN +3 3'), undefined, rules);
  const turn = await deeperLook(other, 1, [new Simulator(await englishGenerator(rules))], QUICK);
  expect(turn).toMatchObject({ method: 'simulation', bingo: 'missed' });
  expect(turn.best.map(({ winChance }) => winChance)).toEqual(Array(5).fill(undefined));
  expect(turn.pointsLost).toBeGreaterThan(20);
});

test('three points in place of a bingo is a blunder, with margins', async () => {
  const turn = await lookAtReply('>Bo: AEINRST H8 .AN +3 3');
  expect(turn).toMatchObject({ method: 'simulation', grade: 'blunder', bingo: 'missed' });
  expect(turn.best.map(({ move }) => move.placed.length)).toEqual([7, 7, 7, 7, 7]);
  expect(turn.samples).toBeGreaterThan(32);
  expect(turn.played.margins.winChance).toBeGreaterThan(0);
});

test('a played word outside the list stands', async () => {
  const turn = await lookAtReply('>Bo: GIIUUVW H8 .GIIUUVW +104 104');
  expect(turn).toMatchObject({ grade: 'best', pointsLost: 0, winChanceLost: 0 });
  expect(turn.best[0]).toEqual(turn.played);
});

test('the rack that the other player really held changes nothing', async () => {
  const look = async (reply) =>
    deeperLook(await graded(gcg(OPENING, reply)), 0, [simulator], QUICK);
  expect(await look('>Bo: ??ANSSZ H8 .AN +3 3')).toEqual(await look('>Bo: AIINUVW H8 .AN +3 3'));
});

test('a loss is an error only beyond the noise between moves with the same tiles', async () => {
  const swing = (at) => (at % 2 ? 0.4 : -0.4);
  const noisy = await lookWith(
    scripted(
      () => 0.45,
      (at) => 0.1 + swing(at),
    ),
  );
  const steady = await lookWith(
    scripted(
      (at) => 0.45 + swing(at),
      () => 0.1,
    ),
  );
  expect(noisy.winChanceLost).toBeCloseTo(steady.winChanceLost, 1);
  expect([noisy.grade, steady.grade]).toEqual(['good', 'mistake']);
});

test('points given up are a fault only where the game is decided', async () => {
  const gradeAt = async (chance) =>
    (
      await lookWith(
        scripted(
          () => chance,
          () => 0.01,
          20,
        ),
      )
    ).grade;
  expect([await gradeAt(0.7), await gradeAt(0.97)]).toEqual(['good', 'inaccuracy']);
});

test("the opponent's likely leave comes with the grade", async () => {
  const { likelyLeave } = await lookAtReply('>Bo: AEINRST H8 .AN +3 3');
  expect(likelyLeave.size).toBe(2);
  expect(likelyLeave.leaves[0].tiles).toHaveLength(2);
});

test('interim results arrive until the look is cancelled', async () => {
  const controller = new AbortController();
  const seen = [];
  const onUpdate = ({ method }, done) => seen.push([method, done]) === 2 && controller.abort();
  const options = { lines: 3000, signal: controller.signal, onUpdate };
  await expect(deeperLook(game, 6, [simulator], options)).rejects.toThrow(/abort/i);
  expect(seen.map(([method]) => method)).toEqual(['simulation', 'simulation']);
  expect(seen[1][1]).toBeGreaterThan(seen[0][1]);
});
