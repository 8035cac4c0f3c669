import { expect, test } from 'vitest';
import { Simulator } from '../../../lib/engine/simulation/simulator';
import { addSample, emptyTally } from '../../../lib/engine/simulation/tally';
import { turnOn } from '../../../lib/review/grading/recorded-turns';
import { simulateTurn, turnsToSimulate } from '../../../lib/review/grading/simulate-turn';
import { mainLine } from '../../../lib/review/main-line';
import { gcg } from '../../support/games';
import { graded } from '../../support/grading';
import { englishGenerator } from '../../support/leaves';
import { playedGame } from '../../support/rules';

const OPENING = '>Ada: ACEFTUV 8D FACET +28 28';
const QUICK = { lines: 600 };
const [game, simulator] = [await graded(), new Simulator(await englishGenerator())];

function deeperLook(game, index, runners, { lines, ...request }) {
  const [position, played] = turnOn(mainLine(game), index);
  return simulateTurn(position, runners, { played, budget: { simulation: { lines } }, ...request });
}

const lookAtReply = async (reply) =>
  deeperLook(await graded(gcg(OPENING, reply)), 1, [simulator], QUICK);

/** In sample `at`, the played move wins with `luck(at)`, and each other with `gain(at)` more. */
const scripted = (luck, gain) => ({
  candidates: (position) => simulator.candidates(position, 3),
  playOut({ candidates, running, first, end }) {
    const tally = emptyTally(candidates.length);
    for (let at = first; at < end; at++) {
      const chances = running.map((candidate) => luck(at) + (candidate > 0 ? gain(at) : 0));
      addSample(
        tally,
        running,
        chances.map((winChance) => ({ spread: 0, winChance })),
      );
    }
    return tally;
  },
});

test('only graded turns with tiles in the bag, in the standard game, can be simulated', async () => {
  expect(turnsToSimulate(game)).toEqual([...Array(22).keys()]);
  expect(turnsToSimulate(await graded(gcg(OPENING, '>Bo: AN H8 .AN +3 3')))).toEqual([0]);
  for (const name of ['three-players', 'super']) {
    expect(turnsToSimulate(await graded(playedGame(name)))).toEqual([]);
  }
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
  const look = (runner) => deeperLook(game, 4, [runner], { lines: 1 });
  const noisy = await look(
    scripted(
      () => 0.45,
      (at) => 0.1 + swing(at),
    ),
  );
  const steady = await look(
    scripted(
      (at) => 0.45 + swing(at),
      () => 0.1,
    ),
  );
  expect(noisy.winChanceLost).toBeCloseTo(steady.winChanceLost, 1);
  expect([noisy.grade, noisy.reasons, steady.grade]).toEqual(['good', [], 'mistake']);
});

test('with the bag nearly empty, only a wide gap is an error', async () => {
  const gradeAt = async (gain) =>
    (
      await deeperLook(
        game,
        21,
        [
          scripted(
            () => 0.2,
            () => gain,
          ),
        ],
        { lines: 1 },
      )
    ).grade;
  expect([await gradeAt(0.1), await gradeAt(0.6)]).toEqual(['good', 'blunder']);
});

test('interim results arrive until the look is cancelled', async () => {
  const controller = new AbortController();
  const seen = [];
  const onUpdate = ({ method }, done) => seen.push([method, done]) === 2 && controller.abort();
  const options = { ...QUICK, signal: controller.signal, onUpdate };
  await expect(deeperLook(game, 6, [simulator], options)).rejects.toThrow(/abort/i);
  expect(seen).toEqual([
    ['simulation', 0.1],
    ['simulation', 0.2],
  ]);
});
