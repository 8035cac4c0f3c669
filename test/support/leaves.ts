/** The shipped leave values, and a generator that ranks with them. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { leavesFrom } from '../../lib/review/choose-leaves';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { builtInList } from './word-lists';

let list;

const readAsset = (file) => readFile(resolve(import.meta.dirname, '../../public/engine', file));
const leavesFor = leavesFrom(readAsset);

export const readLeaves = () => leavesFrom(readAsset)(STANDARD_RULES);

export const shippedLeaves = (rules = STANDARD_RULES, words?) => leavesFor(rules, words);

export async function englishGenerator(rules = STANDARD_RULES) {
  const { graph } = await (list ??= builtInList('international'));
  return new MoveGenerator(rules, graph, await shippedLeaves(rules));
}
