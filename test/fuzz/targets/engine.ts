/** What the engine is handed: positions, house rules and word lists. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { selfPlayTranscript } from '../../../lib/cli/self-play-record';
import { toEndgame } from '../../../lib/engine/endgame/endgame';
import { EndgameSolver } from '../../../lib/engine/endgame/solver';
import { MoveGenerator } from '../../../lib/engine/move-generator';
import { Random } from '../../../lib/engine/random';
import { playGame } from '../../../lib/engine/self-play';
import { readCgpLine } from '../../../lib/formats/cgp';
import { readRules, toRuleSet, writeRulesCode } from '../../../lib/formats/rules-file';
import { SAMPLE_GAME } from '../../../lib/formats/sample-game';
import { buildLookupGraph } from '../../../lib/lexicon/build-graph';
import { compileList, toWordList } from '../../../lib/lexicon/compile-list';
import { tilesOfLanguage } from '../../../lib/lexicon/languages';
import { fitLeaves, surveyLeaves } from '../../../lib/lexicon/leave-file';
import { packGraph, unpackGraph } from '../../../lib/lexicon/packed-graph';
import { hasWord } from '../../../lib/lexicon/word-graph';
import { fitsTileSet } from '../../../lib/lexicon/word-list';
import { describeSolution } from '../../../lib/report/endgame-text';
import { shortMoveText } from '../../../lib/report/move-text';
import { anagrams } from '../../../lib/report/word-answers';
import { RULE_PRESETS } from '../../../lib/rules/presets';
import { CHALLENGE_LABELS, ENDING_LABELS, STANDARD_RULES } from '../../../lib/rules/rule-set';
import { TILE_SETS } from '../../../lib/rules/tile-sets';
import { solveEndgame } from '../../support/engines';
import { klvOf, klvOfCounts } from '../../support/leave-files';
import { shippedLeaves } from '../../support/leaves';
import { readOne } from '../../support/games';
import { DAWG, KWG } from '../../support/graph-files';
import { SAMPLE_ENDGAME } from '../../support/sample-endgame';
import { tilesOf } from '../../support/word-lists';
import {
  damagedBytes,
  editedJson,
  few,
  fuzzedText,
  jsonEdits,
  mostly,
  oddWord,
  oneOf,
  saved,
  textOf,
} from '../mutate';
import { assertExplained, assertJson, followGame, leaves, lineCount, list } from '../pipelines';

const generator = new MoveGenerator(STANDARD_RULES, list.graph, leaves);
const solver = new EndgameSolver(STANDARD_RULES, list.graph, 12);

const POSITIONS = [
  SAMPLE_ENDGAME,
  `${'15/'.repeat(7)}3VICES7${'/15'.repeat(7)} AG?NNO?/ 0/28 0 -lex NWL23`,
];

/** Two letters swapped keep the tile counts, and make a board that no game could reach. */
const scrambled = fc
  .tuple(oneOf(POSITIONS), few(fc.tuple(fc.nat(200), fc.nat(200)), 9))
  .map(([cgp, swaps]) => {
    const characters = [...cgp];
    const letters = [...cgp.split(/ \d/)[0].matchAll(/[A-Z]/g)].map(({ index }) => index);
    for (const [a, b] of swaps.map((pair) => pair.map((at) => letters[at % letters.length])))
      [characters[a], characters[b]] = [characters[b], characters[a]];
    return characters.join('');
  });

function followPosition(position) {
  generator.board.set(position.board);
  const moves = generator.bestPlays(position.racks[0], 3, 'equity');
  assertJson(moves.map((rated) => [rated, shortMoveText(rated.move, STANDARD_RULES)]));
  const endgame = toEndgame(position);
  if ('cause' in endgame) return;
  const solution = solveEndgame(solver, endgame, { nodes: 30 });
  assertJson([solution, describeSolution(endgame, solution)]);
}

const byLetter = fc.dictionary(mostly(oneOf('?AEQSZ')), oneOf([0, 0, 1, 2, 9, 30, 99]), {
  maxKeys: 3,
});
const board = oneOf([7, 9, 15, 21]).chain((size) =>
  fc.tuple(textOf('....dtqDTQ', 1, 9), fc.nat(size * size)).map(([marks, star]) => {
    const squares = Array.from({ length: size * size }, (_, at) =>
      at === star ? '*' : marks[at % marks.length],
    );
    return squares.join('').match(new RegExp(`.{${size}}`, 'g'));
  }),
);
const house = fc.record(
  {
    version: fc.constant(1),
    name: mostly(fc.constant('Club night'), oddWord, 2),
    preset: oneOf(RULE_PRESETS.map(({ name }) => name)),
    challenge: oneOf(Object.keys(CHALLENGE_LABELS)),
    ending: oneOf(Object.keys(ENDING_LABELS)),
    bingoBonus: fc.nat(500),
    timePenalty: fc.nat(500),
    tileSet: mostly(fc.constant('english'), oneOf(TILE_SETS.map(({ name }) => name)), 2),
    tileValues: byLetter,
    tileCounts: byLetter,
    board,
  },
  { requiredKeys: ['version', 'name', 'preset'] },
);

async function followRules(input) {
  const { house, refusal } = readRules(input);
  if (refusal) return assertExplained(refusal);
  assert.deepEqual(toRuleSet(readRules(writeRulesCode(house)).house), toRuleSet(house));
  const rules = toRuleSet(house);
  followGame(readOne(SAMPLE_GAME), { rules });
  if (!fitsTileSet(list, rules.tileSet)) return true;
  const played = playGame(
    new MoveGenerator(rules, list.graph, await shippedLeaves(rules)),
    new Random(1),
  );
  const { findings } = followGame(selfPlayTranscript(played, rules, {}), { rules });
  assert.deepEqual(
    findings.filter(({ severity }) => severity === 'error'),
    [],
  );
  return true;
}

const WORD_LISTS = [
  '# Club list\nCAT a pet [n -S]\n"dog"\nZA# new\nAA\tlava\nCATS,\nAT+\n',
  'jestem\nprzez\ntylko\nżółw\n',
  'bär\nüber\nöl\nstraße\n',
  '1URRO\nAÑO\nPE3O\nCOL·LEGI\n',
];

const wordList = (ending, bytes) => ({
  input: fc.tuple(mostly(oneOf(['mine', 'mine', 'CSW21', 'FISE2', 'DISC2', 'SLV26'])), bytes),
  run([name, content]) {
    const { list, refusal } = compileList(name + ending, content);
    if (refusal) return assertExplained(refusal, lineCount(content));
    assert(list.wordCount > 0);
    const [words, tileSet] = [toWordList(list), tilesOfLanguage(list.tileSet)];
    assertJson(anagrams('CATS??', words, tileSet));
    if (fitsTileSet(words, STANDARD_RULES.tileSet))
      playGame(new MoveGenerator(STANDARD_RULES, words.graph, leaves), new Random(1));
    return true;
  },
});

const PACKED_WORDS = ['CAT', 'CATS', 'DOG', 'ZEBRA'].map(tilesOf);

const WORTHS = { '?': 25, '?S': 31, AEINST: 30, Q: -12, QU: -2 };
const LEAVE_FILES = [
  klvOf(WORTHS),
  klvOf(WORTHS, STANDARD_RULES.tileSet, 2),
  klvOfCounts(STANDARD_RULES.tileSet.counts),
];

async function followLeaves(bytes) {
  const survey = surveyLeaves('mine.klv', bytes);
  const file = survey.refusal ? survey : fitLeaves(survey, 'english');
  if (file.refusal) return assertExplained(file.refusal);
  const values = await shippedLeaves(STANDARD_RULES, { readLeaves: async () => file });
  assert(values[0] === 0 && values.every(Number.isFinite));
  playGame(new MoveGenerator(STANDARD_RULES, list.graph, values), new Random(1));
  return true;
}

export const ENGINE_TARGETS = {
  cgp: {
    input: fc.oneof(scrambled, fuzzedText(scrambled, textOf('AQz?.[]19', 1, 3))),
    run(text) {
      const { position, refusal } = readCgpLine(text, STANDARD_RULES);
      if (refusal) assertExplained(refusal);
      else followPosition(position);
      return !refusal;
    },
  },
  'rules-file': {
    input: fc.oneof(
      fc.tuple(house, jsonEdits).map(([sound, edits]) => editedJson(sound, edits)),
      saved(fuzzedText(house.map((sound) => JSON.stringify(sound)))),
    ),
    run: followRules,
  },
  'rules-code': { input: fuzzedText(house.map(writeRulesCode)), run: followRules },
  'word-text': wordList('.txt', saved(fuzzedText(oneOf(WORD_LISTS)))),
  kwg: wordList('.kwg', damagedBytes(fc.constant(KWG))),
  dawg: wordList('.dawg', damagedBytes(fc.constant(DAWG))),
  klv: { input: damagedBytes(oneOf(LEAVE_FILES)), run: followLeaves },
  'packed-graph': {
    input: damagedBytes(fc.constant(packGraph(buildLookupGraph(PACKED_WORDS)))),
    run(bytes) {
      const graph = unpackGraph(bytes);
      if (graph) for (const word of PACKED_WORDS) hasWord(graph, word);
      return graph !== undefined;
    },
  },
};
