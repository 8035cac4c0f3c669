/** The engine's work for a review, in pieces that any thread can do. */
import { Simulator, type Batch, type KnownPosition } from '../engine/simulation/simulator';
import type { WordList } from '../lexicon/word-list';
import type { CheckedGame } from '../review/checked-game';
import { generatorFor } from '../review/generators';
import { gradeEndgames } from '../review/grading/grade-endgames';
import { gradeMoves } from '../review/grading/grade-moves';
import type { RuleSet } from '../rules/rule-set';
import { shippedLeaves } from './shipped-files';

export interface GradeOptions {
  top: number;
  /** For each endgame turn. Without it, the limit is in positions and is the same on any machine. */
  seconds?: number;
}

const simulatorFor = async (rules: RuleSet, list: WordList): Promise<Simulator> =>
  new Simulator(generatorFor(rules, list, await shippedLeaves()));

const JOBS = {
  async grade(list: WordList, game: CheckedGame, { top, seconds }: GradeOptions) {
    const graded = gradeMoves(game, list, await shippedLeaves(), top);
    return gradeEndgames(graded, list, seconds ? { seconds } : undefined).moves;
  },
  async candidates(list: WordList, rules: RuleSet, position: KnownPosition, count: number) {
    return (await simulatorFor(rules, list)).candidates(position, count);
  },
  async playOut(list: WordList, rules: RuleSet, batch: Batch) {
    return (await simulatorFor(rules, list)).playOut(batch);
  },
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = (typeof JOBS)[Name];

export type RunJob = <Name extends JobName>(
  name: Name,
  ...args: Parameters<Job<Name>>
) => ReturnType<Job<Name>>;

export const runJob = (name: JobName, ...args: unknown[]): Promise<unknown> =>
  Reflect.apply(JOBS[name], undefined, args);

export const runHere = runJob as RunJob;
