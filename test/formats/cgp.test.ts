import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cgpLines, readCgpLine } from '../../lib/formats/cgp';
import { writeCgp } from '../../lib/formats/write/write-cgp';
import { toRuleSet } from '../../lib/formats/rules-file';
import { bagSize, startPosition, unseenTiles } from '../../lib/game/position';
import { emptyBoard, tilesOn } from '../../lib/rules/board';
import { LAYOUTS } from '../../lib/rules/layout';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { TILE_SETS } from '../../lib/rules/tile-sets';
import { BLANK, BLANK_FLAG } from '../../lib/rules/tiles';
import { rulesNamed } from '../support/rules';
import { tilesOf } from '../support/word-lists';

const boardWith = (row) => `${'15/'.repeat(7)}${row}${'/15'.repeat(7)}`;
const CAT = boardWith('7CaT5');
const read = (text, rules = STANDARD_RULES) => readCgpLine(text, rules);

test('reads every field', () => {
  expect(read(`${CAT} DOG?/qi 8/-10 2 lex CSW21; tmr 10/20;`)).toEqual({
    position: {
      rules: STANDARD_RULES,
      board: emptyBoard(STANDARD_RULES.layout).toSpliced(112, 3, ...tilesOf('CaT')),
      racks: [[...tilesOf('DOG'), BLANK], tilesOf('QI')],
      rackSizes: [4, 2],
      scores: [8, -10],
      player: 0,
      scoreless: 2,
    },
    options: new Map([
      ['lex', 'CSW21'],
      ['tmr', '10/20'],
    ]),
  });
});

test("reads MAGPIE's command and flags", () => {
  const { options } = read(`cgp ${CAT} A/B 0/0 0 -lex NWL20 -var classic`);
  expect(Object.fromEntries(options)).toEqual({ lex: 'NWL20', var: 'classic' });
});

test('needs only the board and racks', () => {
  expect(read(` ${CAT}  / `).position).toMatchObject({
    racks: [[], []],
    rackSizes: [7, 7],
    scores: [0, 0],
  });
});

test('reads tiles of several letters', () => {
  const { board, racks } = read(`${boardWith('7[CH]E6')} [LL]A/`, rulesNamed('spanish')).position;
  expect([tilesOn(board).length, racks[0].length]).toEqual([2, 2]);
});

test.each([
  ['15/15 A/B', 'A CGP board has 15 rows joined by "/", but this has 2.'],
  [`${boardWith('7CAT4')} A/B`, 'Row 8 should have 15 squares, but has 14.'],
  [`${boardWith('999999999A')} A/B`, 'Row 8 should have 15 squares, but has 1000000000.'],
  [`${boardWith('7CÑT5')} A/B`, 'Row 8 has "Ñ", which is no letter of this tile set.'],
  [`${boardWith('7C?T5')} A/B`, 'Row 8 has "?"'],
  [CAT, 'Two racks should follow the board'],
  [`${CAT} A/B*`, 'The second rack has "*"'],
  [`${CAT} ABCDEFGH/`, 'The first rack has 8 tiles, but a rack holds 7.'],
  [`${CAT} Q/Q`, 'The board and racks hold 2 of Q, but the tile set has 1.'],
  [`${CAT} ??/`, 'hold 3 of the blank, but the tile set has 2.'],
  [`${CAT} A/B 12`, 'Two scores should follow the racks'],
  [`${CAT} A/B 1/2 x`, 'The number of scoreless turns should follow'],
  [`${CAT} AB/ 1/2 0 rs 1/7;`, '"1/7" does not fit these racks'],
  [`${CAT} AB/ 1/2 0 rs 7;`, 'The option rs says how many tiles each rack holds'],
  ['A'.repeat(10_001), 'A line can have at most'],
])('refuses a bad line, and names the cause (%#)', (text, message) => {
  expect(read(text).refusal.message).toContain(message);
});

const rulesIn = (options, chosen) =>
  readCgpLine(`${CAT} A/ 0/0 0 ${options}`, chosen).position.rules;

test.each([
  ['ld french;', 'french'],
  ['-ld German -bdn standard15', 'german'],
  ['lex FRA24;', 'french'],
  ['lex FRA24; ld english;', 'english'],
  ['lex CSW21; bdn CrosswordGame; var classic;', 'english'],
])('"%s" gives the %s tiles', (options, name) => {
  expect(rulesIn(options).tileSet.name).toBe(name);
  expect(rulesIn(options, rulesNamed('wespa')).tileSet.name).toBe(name);
});

test.each(['bdn SuperCrosswordGame;', 'lex CSW21; var classic_super;'])(
  '"%s" gives the large board and its tiles',
  (options) => {
    const { rules } = readCgpLine(`${Array(21).fill(21).join('/')} QQ/ 0/0 0 ${options}`).position;
    expect([rules.layout.size, rules.tileSet.name]).toEqual([21, 'english_super']);
  },
);

test('takes the numbers of the rules, unless rules that set them are chosen', () => {
  const options = 'bb 35; etl 1; mcnz 4; ld french;';
  expect(rulesIn(options)).toMatchObject({ bingoBonus: 35, exchangeMinimum: 1, scorelessTurns: 4 });
  expect(rulesIn(options, rulesNamed('crossplay'))).toEqual(rulesNamed('crossplay'));
});

test.each([
  ['ld klingon;', /tile set "klingon"/],
  ['bdn Hexagon;', /board "Hexagon"/],
  ['var wordsmog;', /"wordsmog"/],
  ['bb lots;', /bb takes a number.*"lots"/],
  ['hr klingon;', /hr gives no rules/],
  ['mcnz 0;', /mcnz takes a number from 1/],
])('refuses "%s" by name', (options, message) => {
  expect(readCgpLine(`${CAT} A/ 0/0 0 ${options}`).refusal.message).toMatch(message);
});

test('positions are taken from the column that is headed cgp', () => {
  expect(cgpLines('game\tCGP\tnote\na\t15/15\tx\n\t14/14')).toEqual([
    { line: 2, text: '15/15' },
    { line: 3, text: '14/14' },
  ]);
});

test('writes the player on turn first, in the form that Macondo writes', () => {
  const { position } = read(`${CAT} DOGSEA?/QUIXOTE 8/-10 2`);
  expect(writeCgp({ ...position, player: 1 }, 'CSW21')).toBe(
    `${CAT} QUIXOTE/DOGSEA? -10/8 2 lex CSW21; ld english;`,
  );
});

test('brackets every tile of several letters, and letters that would be read as one', () => {
  const line = `${boardWith('6[ch]E[LL][RR]5')} [R]RAEIOU/ 0/0 0 ld spanish; etl 1;`;
  expect(writeCgp(readCgpLine(line).position)).toBe(line);
});

test('a partly known rack comes back partly known, with the same bag', () => {
  const known = { ...read(`${CAT} DOG/QI`).position, rackSizes: [7, 7] };
  const line = writeCgp(known);
  expect(line).toBe(`${CAT} DOG/QI 0/0 0 ld english; rs 7/7;`);
  expect(bagSize(read(line).position)).toBe(83);
});

test("a word list's name cannot begin another option", () => {
  const { options } = read(writeCgp(startPosition(STANDARD_RULES), 'Club; bb 1 -etl\n2'));
  expect([...options.keys()]).toEqual(['lex', 'ld']);
});

test.each([
  { tileValues: { Q: 1 } },
  { tileCounts: { E: 20 } },
  { board: ['T.....T', ...Array(5).fill('..d.t..'), '*.....T'] },
])('house tiles and boards travel in the line (%#)', (changes) => {
  const rules = toRuleSet({ version: 1, name: 'Ours; 100% +1', preset: 'standard', ...changes });
  const { name, tileSet, layout } = rules;
  const { position } = readCgpLine(writeCgp(startPosition(rules)));
  expect(position.rules).toMatchObject({ name, tileSet, layout });
});

test('rules that the user chose come back, and a preset by its name alone', () => {
  const house = { version: 1, name: 'NASPA', preset: 'naspa' };
  const line = writeCgp(startPosition(toRuleSet(house)), undefined, house);
  expect(line).toMatch(/ 0 ld english; hr naspa;$/);
  expect(readCgpLine(line)).toMatchObject({ house, position: { rules: { ending: 'doubled' } } });
});

const anyRules = fc.record({
  tileSet: fc.constantFrom(...TILE_SETS),
  layout: fc.constantFrom(...LAYOUTS),
  bingoBonus: fc.constantFrom(0, 35, 40, 50),
  exchangeMinimum: fc.constantFrom(1, 7),
  scorelessTurns: fc.constantFrom(4, 6),
});

const anyPosition = anyRules.chain((changes) => {
  const start = startPosition({ ...STANDARD_RULES, ...changes });
  const [all, squares] = [unseenTiles(start), [...start.board.keys()]];
  const pair = (each) => fc.tuple(each, each);
  return fc
    .record({
      tiles: fc.shuffledSubarray(all, { minLength: all.length }),
      taken: fc.shuffledSubarray(squares, { minLength: Math.min(all.length, squares.length) }),
      bag: fc.oneof(fc.constant(0), fc.nat(all.length)),
      blankAs: fc.integer({ min: 1, max: changes.tileSet.letters.length - 1 }),
      rackSizes: pair(fc.nat(7)),
      known: pair(fc.nat(7)),
      scores: pair(fc.integer({ min: -99, max: 999 })),
      player: fc.nat(1),
      scoreless: fc.nat(5),
    })
    .map(({ tiles, taken, bag, blankAs, known, ...rest }) => {
      const left = [...tiles];
      const racks = rest.rackSizes.map((size, at) => left.splice(0, size).slice(0, known[at]));
      const board = [...start.board];
      left.slice(bag, bag + taken.length).forEach((tile, at) => {
        board[taken[at]] = tile === BLANK ? blankAs | BLANK_FLAG : tile;
      });
      return { ...start, ...rest, racks, board };
    });
});

test('what is written reads back, on every board and with every tile set', () => {
  const readsBack = (position, lexicon) => {
    const { rules, racks, rackSizes, scores, player } = position;
    const inTurn = (pair) => (player === 0 ? pair : pair.toReversed());
    const { tileSet, layout, bingoBonus, exchangeMinimum, scorelessTurns } = rules;
    // A position that has crossed a worker holds copies of its tiles and board.
    const back = readCgpLine(writeCgp(structuredClone(position), lexicon));
    expect(back.position).toMatchObject({
      ...position,
      rules: { tileSet, layout, bingoBonus, exchangeMinimum, scorelessTurns },
      racks: inTurn(racks),
      rackSizes: inTurn(rackSizes),
      scores: inTurn(scores),
      player: 0,
    });
    expect(back.options.get('lex')).toBe(lexicon);
  };
  const lexicons = fc.constantFrom(undefined, 'CSW21', 'FRA24', 'north-american', 'Club list');
  fc.assert(fc.property(anyPosition, lexicons, readsBack), { seed: 15, numRuns: 300 });
});
