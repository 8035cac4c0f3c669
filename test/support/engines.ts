/** The engine and its endgame solver, on this thread. */
import { Engine } from '../../lib/analysis/engine';
import { engineJobs } from '../../lib/analysis/grade';
import { solutionOf } from '../../lib/engine/endgame/endgame';
import { EndgamePlan } from '../../lib/engine/endgame/endgame-plan';
import { Allowance, followPlan } from '../../lib/engine/endgame/plan';

export function rateEndgame(solver, endgame, tried, top = 1, limits = {}) {
  const allowance = new Allowance(limits);
  const plan = new EndgamePlan(endgame, solver.candidates(endgame, tried), top, allowance);
  const outcome = followPlan(endgame, plan, allowance, (task) => solver.work(task));
  return { ...outcome, positions: allowance.nodes };
}

export const solveEndgame = (solver, endgame, limits = {}) =>
  solutionOf(rateEndgame(solver, endgame, [], 1, limits));

/** It has one word list, whatever the name asked for. */
export function engineWith(list, leaves, threads = 1) {
  const jobs = engineJobs(async () => [list, leaves]);
  return new Engine(() => ({ jobs, ended: new AbortController().signal, end() {} }), threads);
}
