import { expect, test } from 'vitest';
import { qualityCsv, whyUngraded } from '../../lib/report/event-quality-table';
import { describeQualityStats } from '../../lib/report/stats-text';
import { emptyQuality } from '../../lib/review/grading/move-quality';
import { eventQuality, qualityOver } from '../../lib/tournament/quality-stats';

const gradesWith = (quality, { costlyTurns = [], ...rest } = {}) => ({
  players: [{ quality: { ...emptyQuality(), ...quality }, costlyTurns }],
  ranking: 'equity',
  hasWinChances: true,
  ...rest,
});
const over = (...games) => qualityOver(games.map((grades) => ({ grades, player: 0 })));

const SOUND = gradesWith({ turnsGraded: 10, pointsLost: 30, winChanceLost: 0.2 });
const BINGOS_ONLY = gradesWith({ turnsGraded: 2, turnsUngraded: 10, bingosPassedUp: 1 });

test('win chance is averaged only over the games that have one', () => {
  const byScore = gradesWith(
    { turnsGraded: 10, pointsLost: 70 },
    { ranking: 'score', hasWinChances: false },
  );
  expect(over(SOUND, byScore)).toMatchObject({
    pointsLostPerTurn: 5,
    winChanceLostPerGame: 0.2,
    gamesGraded: 2,
    gamesByScore: 1,
  });
});

test('a game whose racks are mostly unknown does not flatter the player', () => {
  expect(over(BINGOS_ONLY, SOUND)).toMatchObject({
    pointsLostPerTurn: 3,
    winChanceLostPerGame: 0.2,
    turnsGraded: 10,
    turnsUngraded: 12,
    gamesUngraded: 1,
    bingosUngraded: 1,
  });
  const values = describeQualityStats(over(BINGOS_ONLY)).map(({ value }) => value);
  expect(new Set(values)).toEqual(new Set(['Cannot tell']));
});

test('a bingo on an ungraded turn is not called really missed', () => {
  const game = gradesWith(
    { turnsGraded: 9, turnsUngraded: 1, bingosMissed: 2, bingosPassedUp: 1 },
    { costlyTurns: [{ kind: 'missed-bingo' }, { kind: 'blunder' }] },
  );
  expect(describeQualityStats(over(game)).at(-1)).toMatchObject({
    value: '1',
    basis: 'and 1 passed up; 1 not graded',
  });
});

test("an event's players without figures come last, each with the reason", () => {
  const entrant = (name, ...ids) => ({
    name,
    division: 'A',
    seats: ids.map((id) => ({ id, player: 0 })),
  });
  const rows = eventQuality(
    [entrant('Ada'), entrant('Bo', 'few'), entrant('Cy', 'later'), entrant('=Dee', 'sound')],
    new Map([
      ['few', BINGOS_ONLY],
      ['sound', SOUND],
    ]),
  );
  expect(rows.slice(1).map((row) => `${row.name}: ${whyUngraded(row)}`)).toEqual([
    'Bo: Too few turns could be graded',
    'Cy: Not graded yet',
    'Ada: No transcript',
  ]);
  expect(qualityCsv(rows)).toMatch(/\nA,"?'=Dee"?,1,1,10,0,3,0\.2,.*\nA,Bo,1,0,0,12,,,/s);
});
