import { expect, test } from 'vitest';
import {
  deleteEvent,
  insertEvent,
  newSheet,
  playerToMove,
  replaceEvent,
  withPlayers,
} from '../../lib/record/edit-transcript';

const turn = (player, score, total) => ({
  kind: 'wordless',
  line: 0,
  notes: [],
  player,
  score,
  total,
});
const sheetOf = (...events) =>
  events.reduce((sheet, event, at) => insertEvent(sheet, at, event), newSheet(['Ann', 'Bob']));
const totals = ({ events }) => events.map(({ total }) => total);
const change = (sheet, at, fields) => replaceEvent(sheet, at, { ...sheet.events[at], ...fields });
const sheet = sheetOf(turn(0, 10, 10), turn(1, 5, 5), turn(0, 20, 30), turn(0, 7, 47));

test("a new score moves that player's totals, and keeps a later slip in addition", () => {
  expect(totals(change(sheet, 0, { score: 12 }))).toEqual([12, 5, 32, 49]);
  expect(totals(sheet)).toEqual([10, 5, 30, 47]);
});

test('a score changed to fit its total leaves the totals alone', () => {
  expect(totals(change(sheet, 3, { score: 17 }))).toEqual([10, 5, 30, 47]);
});

test('a typed total stands, and later ones follow it', () => {
  expect(totals(change(sheet, 0, { total: 11 }))).toEqual([11, 5, 31, 48]);
});

test('totals that rest on a score left to be computed are dropped', () => {
  const sound = change(sheet, 3, { total: 37 });
  expect(totals(change(sound, 2, { score: undefined }))).toEqual([10, 5, undefined, undefined]);
});

test('inserting and deleting move totals, pragmas and typed lines', () => {
  const tagged = { ...sheet, pragmas: [{ name: 'x', value: '', after: 3 }] };
  const longer = insertEvent(tagged, 2, turn(0, 4));
  expect(totals(longer)).toEqual([10, 5, undefined, 34, 51]);
  expect(longer.events.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5]);
  expect(longer.pragmas[0].after).toBe(4);
  expect(deleteEvent(longer, 2)).toEqual(tagged);
});

test('a withdrawal follows the score that it takes back', () => {
  const withdrawn = sheetOf(turn(0, 10, 10), { ...turn(0, -10, 0), kind: 'withdrawal' });
  expect(change(withdrawn, 0, { score: 14 }).events[1]).toMatchObject({ score: -14, total: 0 });
});

test('only moves pass the turn on, and a player with a turn keeps a seat', () => {
  const three = withPlayers(sheetOf(turn(1, 5), { ...turn(0, 5), kind: 'challenge' }), [
    'A',
    '',
    'C',
    '',
  ]);
  expect(three.players.map(({ name }) => name)).toEqual(['A', 'Player 2', 'C']);
  expect(playerToMove(three, 2)).toBe(2);
  expect(withPlayers(insertEvent(three, 2, turn(2, 1)), ['A', 'B']).players).toHaveLength(3);
});
