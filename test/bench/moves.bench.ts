/** Times the word graph builder and the move generator. */
import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { buildWordGraph } from '../../lib/lexicon/build-graph';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { readCgp } from '../support/cgp';
import { corpusRows } from '../support/corpus';
import { englishGenerator } from '../support/leaves';
import { builtInList, tilesOf } from '../support/word-lists';
import { cpuMilliseconds, milliseconds } from './measurement';

export const needsCorpus = true;

const SEARCHES = [
  ['Bingos', (generator, rack) => generator.bingos(rack)],
  ['All plays', (generator, rack) => generator.allPlays(rack), 725],
  ['Best move by equity', (generator, rack) => generator.bestPlays(rack, 1, 'equity')],
  ['Best 20 by equity', (generator, rack) => generator.bestPlays(rack, 20, 'equity')],
];

export async function measure() {
  const results = [];
  const report = (name, value, unit, atMost?) => results.push({ name, value, unit, atMost });
  let generator;
  const coldStart = await milliseconds(async () => {
    generator = new MoveGenerator(STANDARD_RULES, (await builtInList('international')).graph);
    generator.bingos(tilesOf('RETINAS'));
  });
  report('Load the international list and find the first bingos', coldStart, 'ms');

  const positions = corpusRows('engine', 'positions.tsv').map(({ cgp }) => readCgp(cgp));
  generator = await englishGenerator();
  for (const [name, search, atMost] of SEARCHES) {
    const searchAll = () => {
      for (const { placed, rack } of positions) {
        generator.board.clear();
        generator.board.put(placed);
        search(generator, rack);
      }
    };
    searchAll();
    const mean = (await cpuMilliseconds(searchAll)) / positions.length;
    report(`${name}, with setting up the board`, mean * 1000, 'µs of CPU a position', atMost);
  }

  const words = readFileSync(wordListPath, 'utf8').trim().toUpperCase().split('\n').map(tilesOf);
  report(`Compile ${words.length} words`, await milliseconds(() => buildWordGraph(words)), 'ms');
  return results;
}
