import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedArticle } from '../../lib/report/shared-game';
import { boardAfter } from '../../lib/replay/turn';
import { checkScores } from '../../lib/review/check-scores';
import { boardWith, emptyBoard } from '../../lib/rules/board';
import { corpusBytes, corpusPath, hasCorpus } from '../support/corpus';
import { gcg, readOne } from '../support/games';
import { graded } from '../support/grading';
import { STUDIED_GAME, STUDY } from '../support/studied-game';

const articleOf = (game, study?) => sharedArticle('game.gcg', game, study).source;
const textOf = (html) => html.replace(/<[^>]*>/g, '');

test('variations follow the turn that they replace, and take its number', async () => {
  const game = await graded(STUDIED_GAME);
  const rows = articleOf(game, STUDY).match(/<span class="turn">.*?<\/b>|<ol aria|<\/ol>/g);
  expect(rows.map((row) => ({ '<ol aria': '(', '</ol>': ')' })[row] ?? textOf(row))).toEqual([
    '1 8D FACET',
    '2 H8 (T)AN',
    ...['(', '2 I2 RETAINS', '3 F8 (C)OZ', '(', '3 D8 (F)OG', ')', ')'],
    ...['(', ')'],
    '3 F8 (C)OD',
    '4 8D (FACET)X',
    '5 FACETX withdrawn',
    '6 Exchange UV',
    ')',
  ]);
  expect(articleOf(game, STUDY)).toContain('A1 RAT no longer fits the game.');
});

test('the chart gives the win chance where there is one, and else the lead', async () => {
  const caption = (game) => /<figcaption>(.*?):/.exec(articleOf(game))[1];
  const ungraded = checkScores(readOne(gcg('>Ada: ACT 8G CAT +10 10')));
  expect([await graded(STUDIED_GAME), ungraded].map(caption)).toEqual(['Win chance', 'Lead']);
  expect(articleOf(ungraded)).not.toMatch(/Best moves|How good|NaN/);
});

test.skipIf(!hasCorpus)('each turn of a real game shows its own board', () => {
  const files = readdirSync(corpusPath('games')).filter((name) => name.endsWith('.gcg'));
  for (const file of files.filter((_, at) => at % 25 === 0)) {
    const game = checkScores(readOne(corpusBytes('games', file)));
    const { turns, rules } = game;
    const { stops } = JSON.parse(/json">(.*)<\/script>/.exec(articleOf(game))[1]);
    const tilesAt = ({ on, placed = [] }) => [
      ...(on === undefined ? [] : tilesAt(stops[on])),
      ...placed.map(([square, tile]) => ({ square, tile })),
    ];
    const shown = turns.map((_, at) => boardWith(emptyBoard(rules.layout), tilesAt(stops[at + 1])));
    expect(shown.map(String), file).toEqual(
      turns.map((_, at) => String(boardAfter(turns, at + 1, rules.layout))),
    );
  }
});
