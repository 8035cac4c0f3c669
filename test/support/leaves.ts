/** The shipped leave values, and a generator that ranks with them. */
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { loadLeaves } from '../../lib/engine/leave-values';
import { MoveGenerator } from '../../lib/engine/move-generator';
import { STANDARD_RULES } from '../../lib/rules/rule-set';
import { builtInList } from './word-lists';

let leaves;
let list;

export const readLeaves = () =>
  loadLeaves((file) => readFile(resolve(import.meta.dirname, '../../public/engine', file)));

export const shippedLeaves = () => (leaves ??= readLeaves());

export async function englishGenerator(rules = STANDARD_RULES) {
  const { graph } = await (list ??= builtInList('international'));
  return new MoveGenerator(rules, graph, await shippedLeaves());
}
