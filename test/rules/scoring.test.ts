import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyBoard, putTiles } from '../../lib/rules/board';
import { placeWord } from '../../lib/rules/placement';
import { parseCoordinate, coordinateText } from '../../lib/rules/coordinate';
import { STANDARD_RULES as RULES } from '../../lib/rules/rule-set';
import { scorePlay } from '../../lib/rules/scoring';
import { readWord } from '../../lib/rules/tile-text';

/** Plays each legal `[position, word]` in turn. `flip` reflects the game in the main diagonal. */
function playAll(moves, { rules = RULES, flip = false } = {}) {
  const board = emptyBoard(rules.layout);
  return moves.flatMap(([{ row, column, across }, word]) => {
    const position = flip ? { row: column, column: row, across: !across } : { row, column, across };
    const { placed } = placeWord(board, position, readWord(word, rules.tileSet).tiles, rules);
    if (!placed) return [];
    const play = scorePlay(board, placed, position.across, rules);
    putTiles(board, placed);
    return [play];
  });
}

const lastPlay = (text) =>
  playAll(
    text.split(', ').map((move) => [parseCoordinate(move.split(' ')[0]), move.split(' ')[1]]),
  ).at(-1);

test.each([
  ['8D FACET', '8D FACET', 28],
  ['8D fACET', '8D fACET', 12],
  ['8G CaT', '8G CaT', 8],
  ['8H RETAINS', '8H RETAINS', 66],
  ['8G CAT, 8J S', '8G CATS', 6],
  ['8G CAT, J8 S', '8G CATS', 6],
  ['8G CaT, 8G CATS', '8G CaTS', 5],
  ['8E RATE, E5 AAA.AAA', 'E5 AAARAAA', 28],
  ['8H AAAAAAA, O2 AAAAAAA, O1 A', 'O1 AAAAAAAA', 24],
])('%s ends with %s for %i', (moves, main, score) => {
  const { words, score: actual } = lastPlay(moves);
  expect([`${coordinateText(words[0].position)} ${words[0].text}`, actual]).toEqual([main, score]);
});

const near = fc.integer({ min: 3, max: 11 });
const word = fc.string({ unit: fc.constantFrom(...'AEQKaz'), minLength: 1, maxLength: 8 });
const move = fc.tuple(fc.record({ row: near, column: near, across: fc.boolean() }), word);
const games = fc
  .array(move, { minLength: 30, maxLength: 60 })
  .map((moves) => [[parseCoordinate('8F'), 'QAKEA'], ...moves]);
const scores = (plays) => plays.map(({ score }) => score);
const holds = (check) => fc.assert(fc.property(games, check), { seed: 3, numRuns: 150 });

test('reflecting a game changes no score', () => {
  holds((moves) => {
    expect(scores(playAll(moves, { flip: true }))).toEqual(scores(playAll(moves)));
  });
});

test('doubling every value and the bonus doubles every score', () => {
  const tileSet = { ...RULES.tileSet, values: RULES.tileSet.values.map((value) => value * 2) };
  const rules = { ...RULES, tileSet, bingoBonus: 100 };
  holds((moves) => {
    expect(scores(playAll(moves, { rules }))).toEqual(
      scores(playAll(moves)).map((score) => score * 2),
    );
  });
});

test('without premiums, a play is worth the face value of its words', () => {
  const ones = RULES.layout.letterMultipliers.map(() => 1);
  const rules = {
    ...RULES,
    layout: { ...RULES.layout, letterMultipliers: ones, wordMultipliers: ones },
  };
  const values = { A: 1, E: 1, Q: 10, K: 5, a: 0, z: 0 };
  holds((moves) => {
    for (const { words, placed, score } of playAll(moves, { rules })) {
      const letters = words.flatMap(({ text }) => [...text]);
      expect(score).toBe(
        letters.reduce((sum, letter) => sum + values[letter], placed.length === 7 ? 50 : 0),
      );
    }
  });
});
