/** The grading of some of the library's games, for as long as a view shows them. */
import { untrack } from 'svelte';
import type { Grading, GradingOptions } from '../../lib/workers/engine/grades-client';
import { followLibrary } from '../session/from-library.svelte';
import { reasonOf } from '../ui/actions.svelte';

/** More ungraded games than this would keep a processor busy for too long to start unasked. */
const MOST_UNASKED = 300;

type Grader<Game> = (options: GradingOptions<Game>) => Promise<Grading<Game>>;

export class GradingJob<Game> {
  /** Absent until the stored grades have been read. */
  grading = $state.raw<Grading<Game>>();
  isRunning = $state(false);
  problem = $state<string>();

  #wish = $state.raw({ limit: MOST_UNASKED });

  /** It starts again when what `subject` reads changes, and catches up with the library and its grades. */
  constructor(subject: () => Grader<Game> | undefined) {
    $effect(() => {
      const [grade, { limit }] = [subject(), this.#wish];
      if (!grade) return;
      const controller = new AbortController();
      const { signal } = controller;
      const show = (grading: Grading<Game>, isRunning: boolean): void => {
        if (signal.aborted) return;
        [this.grading, this.isRunning, this.problem] = [grading, isRunning, undefined];
      };
      const load = async (): Promise<void> =>
        show(await grade({ signal, limit, onProgress: (soFar) => show(soFar, true) }), false);
      const fail = (error: unknown): void => {
        if (!signal.aborted) [this.isRunning, this.problem] = [false, reasonOf(error)];
      };
      const unfollow = untrack(() => followLibrary(() => load().catch(fail), true));
      return () => {
        unfollow();
        controller.abort();
      };
    });
  }

  start(): void {
    this.#wish = { limit: Infinity };
    [this.isRunning, this.problem] = [true, undefined];
  }

  stop(): void {
    this.#wish = { limit: 0 };
    this.isRunning = false;
  }
}
