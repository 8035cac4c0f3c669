/**
 * `npx tsx scripts/train-win-chance.ts [FILE]`: learns the win-chance model by self-play. The seed
 * is fixed, so every run gives the same file.
 */
import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { MoveGenerator } from '../lib/engine/move-generator';
import { loadShippedGraph } from '../lib/lexicon/built-in';
import { leavesFrom } from '../lib/review/choose-leaves';
import { STANDARD_RULES } from '../lib/rules/rule-set';
import { fitModel } from './win-chance/fit';
import { playOutcomes } from './win-chance/outcomes';

const SEED = 1001;
const GAMES = 60_000;
const MODEL_FILE = 'lib/engine/win-model.json';

const graph = await loadShippedGraph('international', (file) => readFile(`public/words/${file}`));
const leaves = await leavesFrom((file) => readFile(`public/engine/${file}`))(STANDARD_RULES);
const outcomes = playOutcomes(new MoveGenerator(STANDARD_RULES, graph, leaves), SEED, GAMES);
const style = { ...(await resolveConfig(MODEL_FILE)), parser: 'json' };
const text = await format(JSON.stringify(fitModel(outcomes)), style);
await writeFile(process.argv[2] ?? MODEL_FILE, text);
console.log(`Fitted to ${outcomes.length} positions from ${GAMES} games.`);
