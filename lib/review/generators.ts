/** Games mostly come in runs with the same rules, and setting up costs as much as a search. */
import { EndgameSolver } from '../engine/endgame/solver';
import type { LeaveValues } from '../engine/leave-values';
import { MoveGenerator } from '../engine/move-generator';
import type { WordList } from '../lexicon/word-list';
import type { RuleSet } from '../rules/rule-set';

const lastUsed = new WeakMap<WordList, { generator: MoveGenerator; leaves?: LeaveValues }>();
/** A solver's table is large, so a thread has one at a time, and lets it go soon after its last use. */
let held: { generator: MoveGenerator; solver: EndgameSolver } | undefined;
let release: ReturnType<typeof setTimeout> | undefined;
const HOLD_MILLISECONDS = 3000;

/** Rules that come from another thread are a new copy each time. */
const areSame = (a: RuleSet, b: RuleSet): boolean =>
  (Object.keys(b) as (keyof RuleSet)[]).every(
    (key) => a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]),
  );

/** The generator is shared, so set its board before each use. */
export function generatorFor(rules: RuleSet, list: WordList, leaves?: LeaveValues): MoveGenerator {
  const last = lastUsed.get(list);
  const hasLeaves = !leaves || last?.leaves === leaves;
  if (last && hasLeaves && areSame(last.generator.rules, rules)) return last.generator;
  const generator = new MoveGenerator(rules, list.graph, leaves);
  lastUsed.set(list, { generator, leaves });
  return generator;
}

/** For the rules of a generator of `list`. It may remember earlier searches. */
export function solverFor(generator: MoveGenerator, list: WordList): EndgameSolver {
  if (held?.generator !== generator) {
    held = { generator, solver: new EndgameSolver(generator.rules, list.graph) };
  }
  clearTimeout(release);
  release = setTimeout(() => (held = undefined), HOLD_MILLISECONDS);
  // In Node, the timer must not keep the process alive.
  (release as { unref?: () => void }).unref?.();
  return held.solver;
}
