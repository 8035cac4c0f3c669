import { describe, expect, test } from 'vitest';
import { allTiles } from '../../lib/engine/bag';
import { leaveCount } from '../../lib/engine/leave-values';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { indexOfSorted, sortedTiles } from '../../lib/engine/multiset-index';
import { readCgpLine } from '../../lib/formats/cgp';
import { shortMoveText } from '../../lib/report/move-text';
import { presetNamed } from '../../lib/rules/presets';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { subtractTiles } from '../../lib/rules/tiles';
import { corpusRows, hasCorpus } from '../support/corpus';
import { englishGenerator } from '../support/leaves';
import { listOf, tilesOf } from '../support/word-lists';

const { tileSet } = STANDARD_RULES;
const textOf = (move) => shortMoveText(move, STANDARD_RULES);

function equities({
  words,
  rack,
  placed = [],
  worths = {},
  rules = STANDARD_RULES,
  by = 'equity',
}) {
  const kinds = rules.tileSet.letters.length;
  const leaves = new Float32Array(leaveCount(kinds));
  for (const [leave, worth] of Object.entries(worths)) {
    leaves[indexOfSorted(sortedTiles(tilesOf(leave)), kinds)] = worth;
  }
  const generator = new MoveGenerator(rules, listOf(words).graph, leaves);
  generator.board.put(placed);
  const moves = generator.bestPlays(tilesOf(rack), 300, by);
  return new Map(moves.map(({ move, value }) => [textOf(move), value]));
}

/** An A in the last corner, and every tile that is not `unplayed` heaped along the top rows. */
function boardWithout(unplayed) {
  const { left } = subtractTiles(allTiles(tileSet), tilesOf(`A${unplayed}`));
  const heap = left.map((tile, square) => ({ square, tile: tile || tilesOf('z')[0] }));
  return [...heap, { square: 210, tile: 1 }];
}

test('equity is the score and the leave, and an exchange can be best', () => {
  const found = equities({ words: ['MY'], rack: 'MYERSVV', worths: { ERS: 20, ERSVV: -3 } });
  expect([...found][0]).toEqual(['-MVVY', 20]);
  expect(found.get('8G MY')).toBe(14 - 3);
  expect([...found.keys()].filter((move) => move.startsWith('-'))).toHaveLength(2 ** 5 * 3 - 1);
});

test('leave values are found among 32 letters', () => {
  const { rules } = presetNamed('polish');
  const leaves = new Float32Array(leaveCount(33));
  leaves[indexOfSorted([0, 31, 32], 33)] = 40;
  const generator = new MoveGenerator(rules, listOf(['AB']).graph, leaves);
  const { move, value } = generator.bestMove([32, 5, 0, 31, 6]);
  expect([move.kind, move.leave, value]).toEqual(['exchange', [0, 31, 32], 40]);
});

test('ranking by score lists no exchange, but still gives equities', () => {
  const found = equities({ words: ['MY'], rack: 'MYS', worths: { S: 8 }, by: 'score' });
  expect(Object.fromEntries(found)).toEqual({ '8G MY': 22, '8H MY': 22 });
});

test('the first play loses 0.7 for each vowel beside a premium square', () => {
  const found = equities({ words: ['ARE'], rack: 'ARE' });
  expect([found.get('8F ARE'), found.get('8G ARE'), found.get('8H ARE')]).toEqual([6, 4.6, 6]);
});

describe('as the bag runs out', () => {
  const late = (rack, unseen, rules) =>
    equities({ words: ['AT', 'ATE'], rack, placed: boardWithout(rack + unseen), rules });

  test('going out earns twice the other rack, and staying in costs 10 and twice the leave', () => {
    expect(Object.fromEntries(late('TE', 'QI'))).toMatchObject({
      '15A .TE': 3 + 22,
      '15A .T': 2 - 10 - 2,
    });
  });

  test('leftover tiles count for nothing where the rules do not score them', () => {
    expect(late('TE', 'QI', { ...STANDARD_RULES, ending: 'none' }).get('15A .TE')).toBe(3);
  });

  test('leave values hold while one tile is in the bag', () => {
    expect(late('TEVVWWY', 'IIIIOOOO').get('15A .T')).toBe(2);
    expect(late('TEVVWWY', 'IIIIOOO').get('15A .T')).toBe(2 - 10 - 42);
  });

  test('an exchange needs enough tiles in the bag', () => {
    expect(late('TEVVWWY', 'IIIIIIIOOOOOOO').has('-V')).toBe(true);
    expect(late('TEVVWWY', 'IIIIIIIOOOOOO').has('-V')).toBe(false);
    const lenient = late('TEVVWWY', 'IIIIIIIOO', { ...STANDARD_RULES, exchangeMinimum: 1 });
    expect([lenient.has('-VV'), lenient.has('-VVW')]).toEqual([true, false]);
  });
});

test('other tiles are ranked by score', async () => {
  const generator = await englishGenerator(presetNamed('super').rules);
  const moves = generator.bestPlays(tilesOf('UUVVWWI'), 20, 'equity');
  expect(generator.ranksByEquity).toBe(false);
  expect(moves.filter(({ move, value }) => move.kind !== 'play' || move.score !== value)).toEqual(
    [],
  );
});

test.skipIf(!hasCorpus)("loses at most 0.15 points a turn by MAGPIE's equities", async () => {
  const generator = await englishGenerator();
  const sortedExchange = (move) => (move.startsWith('-') ? [...move].sort().join('') : move);
  const losses = corpusRows('engine', 'equity.tsv').map(({ cgp, moves }) => {
    const { board, racks } = readCgpLine(cgp, STANDARD_RULES).position;
    generator.board.set(board);
    const [best] = generator.bestPlays(racks[0], 1, 'equity');
    const chosen = best && sortedExchange(textOf(best.move));
    const listed = moves.split(';').map((entry) => entry.split('='));
    const [, equity] = listed.find(([move]) => sortedExchange(move) === chosen) ?? listed.at(-1);
    return listed[0][1] - equity;
  });
  const meanLoss = losses.reduce((sum, loss) => sum + loss) / losses.length;
  expect(meanLoss).toBeLessThanOrEqual(0.15);
});
