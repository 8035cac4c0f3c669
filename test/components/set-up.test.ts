import { expect, test } from 'vitest';
import { rubbedOut, typed } from '../../components/position/board-typing';
import { cgpOf, listFor, readSetUp, warningsOf } from '../../components/position/set-up';
import { bagSize, startPosition, unseenTiles } from '../../lib/game/position';
import { boardWords, withRules } from '../../lib/game/set-up';
import { tilesOn } from '../../lib/rules/board';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { writeTiles } from '../../lib/rules/tile-text';
import { BLANK_FLAG, tileText } from '../../lib/rules/tiles';
import { rulesNamed } from '../support/rules';

const boardWith = (row) => `${'15/'.repeat(7)}${row}${'/15'.repeat(7)}`;

/** A board that leaves so many tiles unplayed, the first of the alphabet among them. */
function boardLeaving(count) {
  const start = startPosition(STANDARD_RULES);
  const [first, second, ...letters] = unseenTiles(start);
  const played = [first, second].map(() => 1 | BLANK_FLAG).concat(letters.slice(count));
  const board = start.board.toSpliced(0, played.length, ...played);
  return cgpOf({ position: { ...start, board } }).split(' ')[0];
}

test.each([
  [50, 'AA/B', [7, 7], 36],
  [50, 'AA/B 0/0 0 rs 2/1;', [7, 7], 36],
  [14, 'AA/', [7, 7], 0],
  [12, 'AAA/', [5, 7], 0],
  [12, '/AAA', [7, 5], 0],
  [8, 'AAA/AA', [3, 5], 0],
  [8, 'AAA/AA 0/0 0 rs 6/2;', [6, 2], 0],
])('with %i tiles unplayed, the racks %s hold %j', (unplayed, racks, sizes, bag) => {
  const { setUp } = readSetUp(`${boardLeaving(unplayed)} ${racks}`);
  expect([setUp.position.rackSizes, bagSize(setUp.position)]).toEqual([sizes, bag]);
  expect(readSetUp(cgpOf(setUp)).setUp).toEqual(setUp);
});

test('other rules keep the letters, around the centre', () => {
  const { position } = readSetUp(`${boardWith('K6ZaP5')} WET?/`).setUp;
  const textUnder = (name) => cgpOf({ position: withRules(position, rulesNamed(name)) });
  expect(textUnder('spanish')).toContain(`${boardWith('7ZaP5')} ET?/`);
  expect(textUnder('super')).toContain(`${'21/'.repeat(10)}3K6ZaP8/`);
});

test('words end at the edge, and a long list of loose tiles is cut short', () => {
  const { position } = readSetUp(`13AT/ON11Ma/${'15/'.repeat(12)}X14 /`).setUp;
  const words = boardWords(position).map((word) => writeTiles(word, position.rules.tileSet));
  expect(words).toEqual(['AT', 'ON', 'MA', 'AM', 'TA']);
  expect(warningsOf(position)).toEqual([
    'The tiles on N1, O1, A2, B2, N2 and 2 more are not joined to H8.',
  ]);
});

test.each([
  ['lex TWL06;', 'north-american'],
  ['lex north-american;', 'north-american'],
  ['lex Club;', 'Club'],
  ['', 'Club'],
  ['ld german;', undefined],
])('"%s" is analysed with %s', (options, list) => {
  const settings = { lists: [{ name: 'Club', tileSet: 'english', isOwn: true }] };
  expect(listFor(readSetUp(`${boardWith(15)} / 0/0 0 ${options}`).setUp, settings)).toBe(list);
});

test.each([
  ['english', 'a1Bé', 'A b E'],
  ['spanish', 'chcaRrll', 'CH C A rr LL'],
  ['catalan', 'l.lllnyqua', 'L·L L L NY QU A'],
  ['spanish', 'ach<<n', 'N'],
])('in %s, the keys %s lay %s', (name, keys, tiles) => {
  const rules = rulesNamed(name);
  let now = { board: startPosition(rules).board, caret: { square: 0, across: true } };
  for (const key of keys)
    now = key === '<' ? rubbedOut(now, 15) : (typed(now, rules, key, /[A-Z]/.test(key)) ?? now);
  const laid = tilesOn(now.board).map(({ tile }) => tileText(tile, rules.tileSet));
  expect(laid.join(' ')).toBe(tiles);
});
