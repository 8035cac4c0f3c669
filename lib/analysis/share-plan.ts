/** Follows a search's plan on several threads, in jobs short enough to let others in between. */
import {
  raiseBar,
  type Allowance,
  type Answer,
  type Plan,
  type Round,
  type SolveTask,
  type Work,
} from '../engine/endgame/plan';
import type { Position } from '../game/position';

const SLICE_SECONDS = 0.15;
/** A probe that one slice does not finish gets longer ones, since each starts by finding its place. */
const LONGEST_SLICE_SECONDS = 0.3;
/** Most endgames are over before a second thread could help. */
const SECONDS_ALONE = 0.04;
const SECONDS_BETWEEN_UPDATES = 0.25;
const MOST_PROBES_A_JOB = 400;

export interface Crew {
  threads: number;
  /** `task` is called when a thread is free. */
  work(task: () => SolveTask): Promise<Work>;
}

export async function sharePlan(
  position: Position,
  plan: Plan,
  allowance: Allowance,
  crew: Crew,
  onProgress?: () => void,
): Promise<void> {
  const rounds = plan.rounds();
  let updated = 0;
  for (let step = rounds.next(); !step.done;) {
    step = rounds.next(await shareRound(position, step.value, allowance, crew));
    if (step.done || allowance.seconds() < updated + SECONDS_BETWEEN_UPDATES) continue;
    updated = allowance.seconds();
    onProgress?.();
  }
}

async function shareRound(
  position: Position,
  { probes, bar, until }: Round,
  allowance: Allowance,
  crew: Crew,
): Promise<(Answer | undefined)[]> {
  const answers = new Array<Answer | undefined>(probes.length);
  const waiting = [...probes.keys()];
  const lanes = allowance.seconds() < SECONDS_ALONE ? 1 : crew.threads;

  // The pool gives a lane the thread that it has just left, whose table holds its unfinished search.
  async function lane(): Promise<void> {
    let unfinished: number[] = [];
    while (unfinished.length + waiting.length > 0 && allowance.spent() < until) {
      const share = lanes === 1 ? Infinity : Math.ceil(waiting.length / (3 * lanes));
      const slice = unfinished.length > 0 ? LONGEST_SLICE_SECONDS : SLICE_SECONDS;
      const taken =
        lanes > 1 && unfinished.length > 0
          ? unfinished
          : [...unfinished, ...waiting.splice(0, Math.min(share, MOST_PROBES_A_JOB))];
      const asked = performance.now();
      const work = await crew.work(() => {
        allowance.excuse((performance.now() - asked) / lanes);
        const { nodes, seconds } = allowance.leftUntil(until);
        const some = taken.map((index) => probes[index]);
        return { position, probes: some, bar, nodes, seconds: Math.min(seconds, slice) };
      });
      allowance.nodes += work.nodes;
      for (const [at, answer] of work.answers.entries()) {
        answers[taken[at]] = answer;
        raiseBar(bar, answer);
      }
      const left = taken.slice(work.answers.length);
      unfinished = left.splice(0, 1);
      waiting.unshift(...left);
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return answers;
}
