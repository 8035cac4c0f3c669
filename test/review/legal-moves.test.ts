import { expect, test } from 'vitest';
import { moveText } from '../../lib/report/grade-text';
import { readMove } from '../../lib/report/read-move';
import { LegalMoves } from '../../lib/review/legal-moves';
import { mainLine } from '../../lib/review/main-line';
import { audit } from '../support/games';
import { listOf } from '../support/word-lists';

const [, { position }] = mainLine(audit('>Ada: ACTUVVW 8G CAT +10 10', '>Bo: DGOQRST G8 .OD +7 7'));
const list = listOf(['CAT', 'CATS', 'COD', 'COG', 'COT', 'TO']);
const legal = new LegalMoves(position, list);
const listed = (filter, first = 0, length = 99) =>
  legal.page(filter, first, length).moves.map(({ move }) => moveText(move, position.rules));

test('moves are paged best first, and equals share a rank', () => {
  const { count, moves, method } = legal.page('', 0, 99);
  expect([count, method]).toEqual([moves.length, 'score']);
  for (const { value, rank } of moves) {
    expect(rank).toBe(moves.filter((other) => other.value > value).length + 1);
  }
  expect(listed('', 2, 2)).toEqual(listed('').slice(2, 4));
});

test('a filter takes letters, squares and both', () => {
  expect(listed('co').toSorted()).toEqual(['G8 (C)OD', 'G8 (C)OG', 'G8 (C)OT']);
  expect(listed('j8')).toEqual(['8G (CAT)S']);
  expect(listed(' 10G  (c)og ')).toEqual(['G8 (C)OG']);
  expect(listed('a1')).toEqual([]);
});

test('a move that the list lacks is ranked too, unless the rack is unknown', () => {
  const { move } = readMove('G8 .OQ', position);
  expect(legal.rankOf(move).rank).toBe(1);
  expect(new LegalMoves({ ...position, racks: [[], []] }, list).rankOf(move)).toBeUndefined();
});
