/** The engine's look at a position that the user has changed or added moves to. */
import { untrack } from 'svelte';
import { BUDGETS } from '../../lib/analysis/grade';
import { canSimulate } from '../../lib/review/grading/simulate-turn';
import { solvingLimits } from '../../lib/review/grading/solve-turn';
import { moves } from '../../lib/workers/client';
import {
  runTrial,
  storedTrial,
  type TrialResult,
  type TrialSubject,
} from '../../lib/workers/engine/deep-looks';
import { getEvaluations, LINGER_MS, nextEffort, type Looking } from '../session/evaluations.svelte';
import { reasonOf } from '../ui/actions.svelte';

export class Trial {
  /** At first a glance, unless a deep look is stored. */
  result = $state.raw<TrialResult>();
  problem = $state<string>();
  #done = $state<number>();
  readonly #evaluations = getEvaluations();
  #subject?: TrialSubject;
  #running = new AbortController();
  /** Each ends when the latest such work does, however that goes. */
  #glancing: Promise<unknown> = Promise.resolve();
  #deepening: Promise<unknown> = Promise.resolve();

  readonly looking = $derived.by((): Looking => {
    const isRunning = this.#done !== undefined;
    const toggle = (): void => (isRunning ? this.#stop() : this.#deepen());
    return { effort: this.#effort(), done: this.#done, isAsked: isRunning, toggle };
  });

  /** Call it as a component starts. */
  constructor(subject: () => TrialSubject | undefined) {
    // Each new grade of the game makes its positions anew.
    const key = $derived(JSON.stringify(subject()));
    $effect(() => {
      void key;
      const next = (this.#subject = untrack(subject));
      if (!next) return;
      const isWanted = (): boolean => this.#subject === next;
      const glance = async (): Promise<TrialResult> =>
        (await storedTrial(next)) ?? {
          ratings: await moves.glance(next.list, next.position, next.tried),
          effort: 0,
        };
      this.#glancing = glance().then(
        (result) => isWanted() && (this.result = result),
        (error) => isWanted() && (this.problem = reasonOf(error)),
      );
      const timer = setTimeout(() => this.#evaluations.isPaused || void this.settle(), LINGER_MS);
      return () => {
        clearTimeout(timer);
        this.#stop();
        this.#subject = this.result = this.problem = undefined;
      };
    });
  }

  /** Ends with the result of a deep look, unless that was stopped. Absent if the position has changed. */
  async settle(): Promise<TrialResult | undefined> {
    const subject = this.#subject;
    await this.#glancing;
    if (subject !== this.#subject) return undefined;
    if (this.#effort() === 0 && this.#done === undefined) this.#deepen();
    await this.#deepening;
    return subject === this.#subject ? this.result : undefined;
  }

  #effort(): number | undefined {
    const [{ result }, position] = [this, this.#subject?.position];
    if (!result || !position) return undefined;
    const isSimulated = result.ratings.method !== 'score' && canSimulate(position);
    return isSimulated || solvingLimits(position, BUDGETS.deep) ? result.effort : undefined;
  }

  #stop(): void {
    this.#running.abort();
    this.#done = undefined;
  }

  #deepen(): void {
    const subject = this.#subject;
    if (!subject) return;
    const { signal } = (this.#running = new AbortController());
    const onUpdate = (_: unknown, done: number): void => {
      if (!signal.aborted) this.#done = done;
    };
    [this.#done, this.problem] = [0, undefined];
    const effort = nextEffort(this.result?.effort);
    this.#deepening = this.#evaluations
      .giveWayTo(() => runTrial(subject, effort, { signal, priority: 'urgent', onUpdate }))
      .then(
        (result) => signal.aborted || (this.result = result),
        (error) => signal.aborted || (this.problem = reasonOf(error)),
      )
      .then(() => signal.aborted || this.#stop());
  }
}
