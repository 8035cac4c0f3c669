/** Times the word graph builder and the move generator. */
import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { buildWordGraph } from '../../lib/lexicon/build-graph';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { readCgp } from '../support/cgp';
import { corpusRows } from '../support/corpus';
import { builtInList, tilesOf } from '../support/word-lists';
import { milliseconds } from './measurement';

export const needsCorpus = true;

export async function measure() {
  const results = [];
  const report = (name, value, unit) => results.push({ name, value, unit });
  let generator;
  const coldStart = await milliseconds(async () => {
    generator = new MoveGenerator(STANDARD_RULES, (await builtInList('international')).graph);
    generator.bingos(tilesOf('RETINAS'));
  });
  report('Load the international list and find the first bingos', coldStart, 'ms');

  const positions = corpusRows('engine', 'positions.tsv').map(({ cgp }) => readCgp(cgp));
  for (const search of ['bingos', 'allPlays']) {
    const searchAll = () => {
      for (const { placed, rack } of positions) {
        generator.board.clear();
        generator.board.put(placed);
        generator[search](rack);
      }
    };
    searchAll();
    const mean = (await milliseconds(searchAll)) / positions.length;
    report(`${search}, with setting up the board`, mean * 1000, 'µs a position');
  }

  const words = readFileSync(wordListPath, 'utf8').trim().toUpperCase().split('\n').map(tilesOf);
  report(`Compile ${words.length} words`, await milliseconds(() => buildWordGraph(words)), 'ms');
  return results;
}
