import { expect, test } from 'vitest';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { readCgp } from '../support/cgp';
import { corpusRows, hasCorpus } from '../support/corpus';
import { builtInList } from '../support/word-lists';

const scoresOf = (plays) => Array.from({ length: plays.count }, (_, play) => plays.score(play));
const top = (scores) => scores.reduce((best, score) => Math.max(best, score), 0);

test.skipIf(!hasCorpus)('agrees with MAGPIE on every reference position', async () => {
  const generator = new MoveGenerator(STANDARD_RULES, (await builtInList('international')).graph);
  const rows = corpusRows('engine', 'positions.tsv');
  expect(rows).toHaveLength(2000);
  for (const row of rows) {
    const { placed, rack } = readCgp(row.cgp);
    generator.board.put(placed);
    const all = scoresOf(generator.allPlays(rack));
    const bingos = scoresOf(generator.bingos(rack));
    generator.board.lift(placed);
    expect({
      cgp: row.cgp,
      n_plays: String(all.length),
      top_score: String(top(all)),
      sum_of_all_scores: String(all.reduce((sum, score) => sum + score, 0)),
      n_bingos: String(bingos.length),
      top_bingo_score: String(top(bingos)),
    }).toEqual(row);
  }
});
