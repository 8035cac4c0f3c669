/** Games mostly come in runs with the same rules, and setting up costs as much as a search. */
import type { LeaveValues } from '../engine/leave-values';
import { MoveGenerator } from '../engine/move-generator';
import type { WordList } from '../lexicon/word-list';
import type { RuleSet } from '../rules/rule-set';

const lastUsed = new WeakMap<WordList, { generator: MoveGenerator; leaves?: LeaveValues }>();

/** The generator is shared, so set its board before each use. */
export function generatorFor(rules: RuleSet, list: WordList, leaves?: LeaveValues): MoveGenerator {
  const last = lastUsed.get(list);
  const keys = Object.keys(rules) as (keyof RuleSet)[];
  const hasLeaves = !leaves || last?.leaves === leaves;
  if (last && hasLeaves && keys.every((key) => last.generator.rules[key] === rules[key])) {
    return last.generator;
  }
  const generator = new MoveGenerator(rules, list.graph, leaves);
  lastUsed.set(list, { generator, leaves });
  return generator;
}
