import { expect, test } from 'vitest';
import { readMoveCell } from '../../lib/formats/table/move-cell';

const position = { row: 7, column: 3, across: true };
const play = (word, rest = {}) => ({ kind: 'play', word, ...rest });

test.each([
  ['CAT', undefined, play('CAT')],
  [' 8D  C.t', 10, play('C.t', { position })],
  ['CAT 8d', undefined, play('CAT', { position })],
  ['CAT*/AT', 10, play('CAT')],
  ...['PASS', 'TIME', 'NA', 'EX', 'SWAP', 'CHALLENGE', 'OFF'].map((word) => [word, 18, play(word)]),
  ['8D PASS', undefined, play('PASS', { position })],
  ...['pass', '(Pass)', '-', '—', '', 'NA', '--'].map((text) => [text, 0, { kind: 'pass' }]),
  ...['TRADE', 'miss', 'EX', 'NA', 'CLOCK'].map((word) => [word, undefined, play(word)]),
  ['pass', undefined, { kind: 'pass' }],
  ['', 12, { kind: 'wordless' }],
  ...['xch 3', 'x3', '-3', 'Swap 3 tiles'].map((text) => [
    text,
    undefined,
    { kind: 'exchange', count: 3 },
  ]),
  ...['-AB?', '(exch AB?)', 'exchange ab?'].map((text) => [
    text,
    0,
    { kind: 'exchange', tiles: 'AB?' },
  ]),
  ...['(exchange)', 'EX', '#NAME?'].map((text) => [text, 0, { kind: 'exchange' }]),
  ['--', undefined, { kind: 'withdrawal' }],
  ['challenged off', -20, { kind: 'withdrawal' }],
  ['(challenge)', undefined, { kind: 'challenge' }],
  ['challenge', 5, { kind: 'challenge' }],
  ['time', undefined, { kind: 'time' }],
  ['(TIME)', -10, { kind: 'time' }],
  ['(TIME)', 12, { kind: 'going-out', tiles: 'TIME' }],
  ['(qz)', undefined, { kind: 'going-out', tiles: 'QZ' }],
  ['(X)', undefined, { kind: 'going-out', tiles: 'X' }],
  ['(QZ)', -20, { kind: 'deduction', tiles: 'QZ' }],
  ['what 4?', 10, undefined],
])('%j with score %s', (text, score, action) => {
  expect(readMoveCell(text, { score })).toEqual(action);
});
