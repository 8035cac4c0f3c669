import { expect, test } from 'vitest';
import { describeVerdict } from '../../lib/report/verdict-text';
import { audit, kinds } from '../support/games';

const VICES = '>Ada: CEIISVY 8D VICES +28 28';
const TEN_TOO_MANY = '>Ada: CEIISVY 8D VICES +38 38';

test.each([
  ['void', 5, ['unusual-points']],
  ['single', 0, []],
  ['double', 5, ['unusual-points']],
  ['five-point', 5, []],
  ['ten-point', 5, ['unusual-points']],
  ['TEN-POINT', 10, []],
  ['house', 5, []],
])('under the challenge rule %s, a bonus of %i gives %j', (rule, points, found) => {
  const bonus = `>Ada:  (challenge) +${points} ${28 + points}`;
  expect(kinds(audit(VICES, bonus, `#challenge-rule ${rule}`))).toEqual(found);
});

test('a surplus can be a bonus only under a rule that gives points', () => {
  expect(kinds(audit(TEN_TOO_MANY, '#challenge-rule ten-point'))).toEqual(['probable-bonus']);
  expect(kinds(audit(TEN_TOO_MANY, '#challenge-rule double'))).toEqual(['misscore']);
});

test.each([
  ['resigned', 'A player resigned'],
  ['time', 'A player ran out of time'],
])('a game ended by %s is over, with no winner on points', (reason, text) => {
  const game = audit(VICES, `#end-reason ${reason}`);
  expect(game.verdict).toMatchObject({ finished: true, endedEarly: reason });
  expect(describeVerdict(game)).toMatchObject({
    headline: 'Every score is right: Ada led 28–0.',
    details: [`${text}, so the points do not decide the result.`],
  });
});

test('an error cannot change the winner of a resigned game', () => {
  const game = audit(VICES, '>Bo: AGJNNOR E7 J.NGO +29 29', '#end-reason resigned');
  expect(game.verdict.winnerChanges).toBe(false);
  expect(describeVerdict(game).headline).toBe('1 error: Ada led 28–26.');
});

test('an ordinary end reason does not finish a record that stops short', () => {
  expect(audit(VICES, '#end-reason standard').verdict.finished).toBe(false);
});
