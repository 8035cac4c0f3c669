import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { folderWith, rackback } from '../support/command';

const stats = (...flags) =>
  rackback(['stats', '.', ...flags], {
    cwd: folderWith({ 'a.gcg': SAMPLE_GAME, 'b.gcg': SAMPLE_GAME.replaceAll('Bo', 'bo99') }),
  });

test('JSON gives a line a player, with aliases merged', () => {
  const { status, jsonLines } = stats('--format', 'jsonl', '--alias', 'Bo=bo99');
  expect(status).toBe(0);
  expect(jsonLines()).toMatchObject([
    { name: 'Ada', losses: 2, averageScore: 353, bingosMissed: 2, pointsGainedBySlips: 48 },
    { name: 'Bo', wins: 2, averageScore: 375, bingosMissed: 4, accuracy: 1 },
  ]);
});

test('text shows one player, and an unknown one is bad usage', () => {
  expect(stats('--player', 'ada').stdout).toMatch(
    /^Ada, 2 games\n +Record +0–2[^]*92\.8% +2 wrong in 28 checked plays/,
  );
  expect(stats('--player', 'Cy')).toMatchObject({
    status: 2,
    stderr: 'No game of "Cy" was found.\n',
  });
});

test("--review adds the engine's figures, which account for every missed bingo", () => {
  const [, bo] = stats('--review', '--format', 'jsonl', '--alias', 'Bo=bo99').jsonLines();
  const { gamesGraded, turnsGraded, turnsUngraded, ...quality } = bo.moveQuality;
  expect([gamesGraded, turnsGraded + turnsUngraded]).toEqual([2, bo.turns]);
  expect(quality.bingosMissed + quality.bingosPassedUp + quality.bingosUngraded).toBe(4);
  expect(stats('--review', '--player', 'Bo').stdout).toContain(
    `Average loss in points ${quality.pointsLostPerTurn.toFixed(1).padStart(7)}`,
  );
  expect(stats('--review', '--no-bingos').status).toBe(2);
});
