/**
 * `npx tsx scripts/train-leaves.ts [RULES] [FILE]`: learns the leave values of a game with English
 * letters by self-play, from nothing. The seed is fixed, so every run gives the same file.
 */
import { readFile, writeFile } from 'node:fs/promises';
import { leaveCount, packLeaves, type LeaveValues } from '../lib/engine/leave-values';
import { MoveGenerator } from '../lib/engine/move-generator';
import { sortedTiles } from '../lib/engine/multiset-index';
import { Random } from '../lib/engine/random';
import { loadShippedGraph } from '../lib/lexicon/built-in';
import { leavesFileOf, TRAINED_TILES } from '../lib/review/choose-leaves';
import { presetNamed } from '../lib/rules/presets';
import { ENGLISH_TILES } from '../lib/rules/tile-sets';
import { readRack } from '../lib/rules/tile-text';
import type { Tile } from '../lib/rules/tiles';
import { bingoChances } from './leaves/bingo-chances';
import { deriveLeaves } from './leaves/derive-leaves';
import { indexOfSorted, TILE_KINDS } from './leaves/english-sets';
import { RackFit } from './leaves/fit';
import { addFeatures, MOST_FEATURES } from './leaves/rack-features';
import { RACKS_PER_BOARD, Samples } from './leaves/samples';

const SEED = 1;
/** Boards in each round. Early rounds play badly, so they are short and are soon forgotten. */
const ROUNDS = [1500, 1500, 2500, 4000, 10_000, 25_000, 60_000];
const ROUNDS_REMEMBERED = 3;
const FITTING_STEPS = 30;
const SHOWN_LEAVES = ['?', 'S', 'Z', 'E', 'Q', 'II', 'ERS', 'AEINST'];

const { rules } = presetNamed(process.argv[2] ?? 'standard') ?? {};
if (!rules || !TRAINED_TILES.includes(rules.tileSet)) {
  throw new Error(`Name one of ${TRAINED_TILES.map(({ name }) => name).join(', ')}.`);
}
const { tileSet } = rules;
const output = process.argv[3] ?? `public/engine/${leavesFileOf(tileSet)}`;
const graph = await loadShippedGraph('international', (file) => readFile(`public/words/${file}`));
const chances = bingoChances(graph, tileSet);
let leaves: LeaveValues = new Float32Array(leaveCount(TILE_KINDS));
const samples = new Samples(ROUNDS.reduce((sum, boards) => sum + boards) * RACKS_PER_BOARD);
const fit = new RackFit(chances);
const features = new Uint16Array(MOST_FEATURES);

function valueOfRack(rack: readonly Tile[]): number {
  const end = addFeatures(rack, 0, chances, features, 0);
  let value = 0;
  for (let at = 0; at < end; at++) value += fit.weights[features[at]];
  return value;
}

function describeLeave(text: string): string {
  const { tiles = [] } = readRack(text, tileSet);
  return `${text} ${leaves[indexOfSorted(sortedTiles(tiles))].toFixed(1)}`;
}

const roundStarts: number[] = [];
for (const [round, boards] of ROUNDS.entries()) {
  roundStarts.push(samples.count);
  samples.addBoards(boards, new MoveGenerator(rules, graph, leaves), new Random(SEED, round));
  const [first] = roundStarts.slice(-ROUNDS_REMEMBERED);
  fit.improve(samples, first, leaves, FITTING_STEPS);
  leaves = deriveLeaves(tileSet, valueOfRack);
  const shown = SHOWN_LEAVES.map(describeLeave).join(', ');
  console.log(`Round ${round + 1}, ${samples.count} racks: ${shown}`);
}
const packing = tileSet === ENGLISH_TILES ? 'fine' : 'compact';
await writeFile(output, packLeaves(leaves, TILE_KINDS, packing));
