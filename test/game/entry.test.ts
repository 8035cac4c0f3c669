import { describe, expect, test } from 'vitest';
import { describeLayingFault, describeSquare } from '../../lib/report/board-text';
import * as entries from '../../lib/game/entry';
import { startPosition, withRacks } from '../../lib/game/position';
import { typeKey } from '../../lib/game/typing';
import { emptyBoard } from '../../lib/rules/board';
import { parseCoordinate, squareName } from '../../lib/rules/coordinate';
import { tileSetNamed } from '../../lib/rules/presets';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { readRack } from '../../lib/rules/tile-text';
import { tileText } from '../../lib/rules/tiles';

const at = (name) => parseCoordinate(name).row * 15 + parseCoordinate(name).column;

/** The board has CAT from H8 across, unless it is `empty`. */
function start(rack, { language = 'english', cursor = 'A1', empty = false } = {}) {
  const rules = { ...STANDARD_RULES, tileSet: tileSetNamed(language) };
  const tiles = (text) => readRack(text, rules.tileSet).tiles;
  const board = emptyBoard(rules.layout);
  if (!empty) board.splice(at('H8'), 3, ...tiles('CAT'));
  return {
    ...entries.startEntry(withRacks({ ...startPosition(rules), board }, [tiles(rack), []])),
    cursor: at(cursor),
  };
}

/** A capital is typed with Shift. It stops at a refusal. */
function type(entry, keys) {
  let typed = { entry };
  for (const key of keys) {
    if (typed.entry) typed = typeKey(typed.entry, key, key !== key.toLowerCase(), typed.spelling);
  }
  return typed.entry ?? typed.refusal;
}

const laid = ({ laid, position }) =>
  laid
    .map(
      ({ square, tile }) => `${squareName(square, 15)}=${tileText(tile, position.rules.tileSet)}`,
    )
    .join(' ');

describe('typing', () => {
  test('skips the tiles on the board', () => {
    const entry = type(start('SSE', { cursor: 'G8' }), 'ss');
    expect([laid(entry), entry.cursor]).toEqual(['G8=S K8=S', at('L8')]);
  });

  test('runs down once the cursor is turned, and stops at the edge', () => {
    const entry = entries.turnCursor(start('SEA', { cursor: 'A14' }));
    expect(laid(type(entry, 'se'))).toBe('A14=S A15=E');
    expect(type(entry, 'sea')).toEqual({ reason: 'no-room' });
  });

  test('uses the blank for Shift or a missing letter', () => {
    expect(laid(type(start('S??'), 'Ssz'))).toBe('A1=s B1=S C1=z');
    expect(type(start('S'), 'S')).toEqual({ reason: 'no-blank' });
    expect(type(start('S'), 'ss')).toEqual({ reason: 'not-on-rack', letter: 'S' });
  });

  test.each([
    ['spanish', '[CH]O', 'cho', 'A1=CH B1=O'],
    ['spanish', 'C[CH]O', 'chc', 'A1=CH B1=C'],
    ['spanish', '?O', 'cho', 'A1=ch B1=O'],
    ['spanish', '[R][R]?', 'rr', 'A1=R B1=R'],
    ['spanish', '[R][R]?', 'Rr', 'A1=rr'],
    ['spanish', 'ÑA', 'ñá', 'A1=Ñ B1=A'],
    ['catalan', '[L·L]L[QU]', 'l.lqul', 'A1=L·L B1=QU C1=L'],
    ['french', 'EC', 'éç', 'A1=E B1=C'],
    ['german', 'AÄ', 'äa', 'A1=Ä B1=A'],
  ])('in %s, with %s, %s lays %s', (language, rack, keys, expected) => {
    expect(laid(type(start(rack, { language }), keys))).toBe(expected);
  });
});

test('tiles are taken back one by one or all at once, and the cursor follows', () => {
  const entry = type(start('SEA'), 'sea');
  const back = entries.takeBack(entry);
  expect([laid(back), back.cursor]).toEqual(['A1=S B1=E', at('C1')]);
  expect(laid(entries.takeBack(entry, at('B1')))).toBe('A1=S C1=A');
  expect(entries.recall(entry)).toMatchObject({ laid: [], cursor: at('A1') });
});

test('the cursor stays on the board', () => {
  expect(entries.moveCursor(start('S', { cursor: 'O1' }), true, 1).cursor).toBe(at('O1'));
  expect(entries.moveCursor(start('S', { cursor: 'O1' }), false, 1).cursor).toBe(at('O2'));
});

test('rearranging the rack leaves the laid tiles where they are', () => {
  const entry = type(start('SEA'), 'e');
  const draws = [0.9, 0.5, 0.1];
  const shuffled = entries.shuffle(entry, () => draws.shift());
  expect([shuffled.order, laid(shuffled)]).toEqual([[2, 1, 0], 'A1=E']);
  expect(entries.moveOnRack(entry, 1, 2)).toMatchObject({ order: [0, 2, 1], laid: [] });
});

test('a square is spoken with what it holds', () => {
  const entry = type(start('?', { cursor: 'B1' }), 'q');
  expect(['A1', 'B1', 'C1', 'H8'].map((name) => describeSquare(entry, at(name)))).toEqual([
    'A1, triple word',
    'B1, your blank Q',
    'C1, empty',
    'H8, C',
  ]);
});

describe('laid tiles', () => {
  function read(squares, options) {
    const entry = squares.reduce(
      (so, name, slot) => entries.lay(so, slot, at(name)),
      start('SS', options),
    );
    const { play, fault } = entries.readLaid(entry.position, entry.laid);
    return play
      ? `${play.words[0].text} ${play.score}`
      : describeLayingFault(fault, STANDARD_RULES);
  }

  test.each([
    [['K8', 'G8'], 'SCATS 7'],
    [['I9'], 'AS 3'],
    [[], 'Put some tiles on the board first.'],
    [['K8', 'L9'], 'The tiles must be in one row or one column.'],
    [['K8', 'K10'], 'The tiles leave a gap at K9.'],
    [['A1', 'A2'], 'The play must touch a tile that is on the board.'],
  ])('at %j read as: %s', (squares, expected) => expect(read(squares)).toBe(expected));

  test('must cover the start of an empty board', () => {
    expect(read(['A1', 'A2'], { empty: true })).toBe('The first play must cover H8.');
  });
});
