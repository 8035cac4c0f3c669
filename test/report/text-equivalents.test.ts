import { expect, test } from 'vitest';
import { boardAfter } from '../../lib/replay/turn';
import { describeBoard } from '../../lib/report/board-text';
import { describeLead } from '../../lib/report/chart-data';
import { audit } from '../support/games';

const MOVES = ['>Ada: AT 8G AT +4 4', '>Bo: AX H8 .AX +10 10', '>Ada: ?EIORSS 8G ..OmISERS +80 84'];

test.each([
  [0, 'No words on the board.'],
  [1, 'Across: 8G AT.'],
  [3, 'Across: 8G ATOmISERS. Down: H8 TAX.'],
])('gives the words on the board after %i turns', (step, text) => {
  const { turns, rules } = audit(...MOVES);
  expect(describeBoard(boardAfter(turns, step, rules.layout), rules)).toBe(text);
});

test.each([
  [1, 'Ada led by at most 4, after turn 1. Bo never led.'],
  [
    2,
    'Ada led by at most 4, after turn 1. Bo led by at most 6, after turn 2. The lead changed hands once.',
  ],
])('gives the course of the lead over %i turns', (count, text) => {
  expect(describeLead(audit(...MOVES.slice(0, count)))).toBe(text);
});
