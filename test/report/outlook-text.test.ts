import { expect, test } from 'vitest';
import { describeBingoLanes, drawsTable, tellingTiles } from '../../lib/report/outlook-text';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { tilesOf } from '../support/word-lists';

const draw = (tiles, ways, winChance, proved = true) => ({
  tiles: [...tiles].flatMap((tile) => tilesOf(tile)),
  ...{ ways, winChance, proved, value: 20 * winChance - 10 },
});

test('the table of draws counts each way, whether or not a move tells the orders apart', () => {
  const moves = [
    { draws: [draw('EE', 1, 0.5), draw('AE', 2, 1)] },
    { draws: [draw('AE', 2, 1), draw('EA', 2, 0), draw('EE', 2, 0.8, false)] },
    {},
  ];
  const { columns, rows } = drawsTable(moves, STANDARD_RULES.tileSet);
  expect(columns).toEqual([
    { tiles: 'AE', ways: 2 },
    { tiles: 'EE', ways: 1 },
  ]);
  expect(rows).toMatchObject([
    {
      proved: true,
      totals: { win: 2, tie: 1, loss: 0 },
      cells: [{ result: 'win' }, { result: 'tie' }],
    },
    {
      proved: false,
      totals: { win: 2, tie: 0, loss: 1 },
      cells: [
        { result: undefined, winChance: 0.5, proved: true },
        { result: undefined, winChance: 0.8, proved: false },
      ],
    },
  ]);
});

test('the likely leave shows the tiles that the move makes likelier, not the common ones', () => {
  const tiles = [
    { tile: 5, chance: 0.41, baseChance: 0.4 },
    { tile: 0, chance: 0.12, baseChance: 0.08 },
    { tile: 19, chance: 0.4, baseChance: 0.15 },
    { tile: 17, chance: 0, baseChance: 0.04 },
  ];
  expect(tellingTiles({ tiles }).map(({ tile }) => tile)).toEqual([19, 0]);
});

test('bingo lanes are named as on the board', () => {
  const bingoLanes = [
    { across: true, line: 14, share: 0.12 },
    { across: false, line: 0, share: 0.03 },
  ];
  expect(describeBingoLanes({ bingoLanes })).toBe('Bingos go in row 15 (12%) and column A (3%).');
});
