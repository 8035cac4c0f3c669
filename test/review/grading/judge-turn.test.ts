import { expect, test } from 'vitest';
import { describeReason, lossText } from '../../../lib/report/grade-text';
import { judgeTurn } from '../../../lib/review/grading/judge-turn';
import { boardWith, emptyBoard } from '../../../lib/rules/board';
import { STANDARD_RULES } from '../../../lib/rules/rule-set';
import { readRack } from '../../../lib/rules/tile-text';
import { tilesOf } from '../../support/word-lists';

const rackOf = (text) => readRack(text, STANDARD_RULES.tileSet).tiles;
const across = (word, first) => tilesOf(word).map((tile, at) => ({ square: first + at, tile }));

/** By default it lies in the middle of row 7, in line with no triple-word square but H1 and H15. */
function play(word, score, leave, value = score, more = {}, first = 91) {
  const placed = across(word, first);
  const move = { kind: 'play', word: tilesOf(word), placed, score, leave: rackOf(leave) };
  return { move, value, ...more };
}
const exchange = (leave, value) => ({
  move: { kind: 'exchange', score: 0, leave: rackOf(leave) },
  value,
});

const judge = (played, candidates, { method = 'equity', bag = 50, placed = [] } = {}) =>
  judgeTurn(
    {
      rules: STANDARD_RULES,
      board: boardWith(emptyBoard(STANDARD_RULES.layout), placed),
      rackSizes: [100 - placed.length - bag],
    },
    { method, played, candidates },
  );
const reasons = (played, best, options?) =>
  judge(played, [best], options).reasons.map((reason) => describeReason(reason, STANDARD_RULES));

test.each([
  ['equity', 50, 0.4, 0, 'best'],
  ['equity', 50, 7, 0.04, 'good'],
  ['equity', 50, 15, 0.08, 'inaccuracy'],
  ['equity', 50, 30, 0.2, 'mistake'],
  ['equity', 50, 31, 0.11, 'blunder'],
  ['equity', 50, 60, 0.05, 'mistake'],
  ['equity', 50, 60, 0.01, 'inaccuracy'],
  ['equity', 7, 60, 0.4, 'mistake'],
  ['equity', 7, 25, 0.4, 'inaccuracy'],
  ['score', 50, 15, 0.4, 'good'],
  ['score', 50, 200, 0.4, 'mistake'],
  ['endgame', 0, 1, 0, 'good'],
  ['endgame', 0, 90, 0, 'mistake'],
  ['endgame', 0, 1, 0.5, 'blunder'],
  ['simulation', 50, 0, 0.2, 'blunder'],
  ['simulation', 50, 60, 0, 'inaccuracy'],
])(
  'by %s with %i in the bag, %d points and %d win chance is %s',
  (method, bag, points, chance, grade) => {
    const best = play('CAT', 10, 'X', points, { winChance: 0.5 });
    const played = play('AT', 10, 'X', 0, { winChance: 0.5 - chance });
    expect(judge(played, [best], { method, bag }).grade).toBe(grade);
  },
);

test("a gap within a simulation's noise is no fault", () => {
  const margins = { value: 10, winChance: 0.05 };
  const best = play('CAT', 10, 'X', 12, { winChance: 0.56, margins });
  const played = play('AT', 10, 'X', 0, { winChance: 0.5, margins });
  const turn = judge(played, [best], { method: 'simulation' });
  expect([turn.grade, lossText(turn)]).toEqual(['best', '12 points and 6% win chance lost']);
});

test.each([
  [
    play('CaT', 22, 'ER'),
    play('AT', 10, '?ER', 35),
    'The move made spends a blank for only 12 more points.',
  ],
  [
    play('CATS', 10, 'ER'),
    play('CAT', 10, 'ERS', 19),
    'The move made spends an S for no more points.',
  ],
  [play('AT', 10, 'AEIOU', 0), play('OE', 10, 'AIT'), 'The move made keeps five vowels.'],
  [
    play('AE', 10, 'BDG', 0),
    play('BE', 10, 'ADG'),
    'The move made keeps three consonants and no vowel.',
  ],
  [play('AT', 10, 'IIN', 0), play('IT', 10, 'AIN'), "The move made keeps two I's."],
  [play('AT', 10, 'IQ', 0), play('QI', 10, 'AT'), 'The move made keeps the Q.'],
  [play('AT', 10, 'EV', 0), play('VA', 10, 'ET'), 'Keeping ET is worth 10 more points.'],
  [play('RETAINS', 66, ''), play('NASTIER', 80, ''), 'Another bingo scores 14 more points.'],
  [play('AT', 4, 'EINRS', 30), play('NASTIER', 66, ''), 'A bingo was missed.'],
  [
    play('AX', 9, 'E'),
    play('AX', 25, 'E'),
    'The same word scores 16 more points placed differently.',
  ],
  [play('AT', 9, 'E'), play('AX', 25, 'E'), 'The best move scores 16 more points.'],
  [play('AT', 2, 'E'), exchange('E', 2.9), 'It was better to exchange.'],
  [exchange('E', 2), play('AX', 25, 'E'), 'It was better to play a word.'],
])('reason %#', (played, best, text) => {
  expect(reasons(played, best)).toEqual([text]);
});

test('a leave is blamed only if it cost something', () => {
  expect(reasons(play('AT', 10, 'IQ', 5), play('ZA', 30, 'IV', 25))).toEqual([
    'The best move scores 20 more points.',
  ]);
});

test('a triple-word lane is blamed only if the best move keeps it shut', () => {
  const [toTheEdge, shut] = [play('CAT', 10, 'E', 10, {}, 15), play('AT', 12, 'E')];
  expect(reasons(toTheEdge, shut)).toEqual(['The move made opens a triple-word lane.']);
  expect(reasons(toTheEdge, play('AT', 12, 'E', 12, {}, 15))).toEqual([]);
  const placed = across('ZA', 0);
  expect(
    reasons(play('CAT', 10, 'E', 10, {}, 15), shut, { placed: [...placed, ...across('ZA', 30)] }),
  ).toEqual([]);
});

test('a bingo is rightly passed up only for a move that is about as good', () => {
  const bingo = play('NASTIER', 66, '');
  const verdicts = [70, 63, 62].map((value) => judge(play('AX', 40, '?', value), [bingo]).bingo);
  expect(verdicts).toEqual(['passed-up', 'passed-up', 'missed']);
  expect(judge(play('RETAINS', 60, ''), [bingo]).bingo).toBeUndefined();
});
