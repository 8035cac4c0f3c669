/** The engine's review of the game that a page has open: all its turns at once, then each endgame. */
import { proxy, type Remote } from 'comlink';
import { createContext, untrack } from 'svelte';
import type { CheckSettings } from '../../lib/storage/stamp';
import type { reviewer } from '../../lib/workers/engine/reviewer';
import { workerJobs } from '../../lib/workers/workers';
import { SEARCH_LIMITS } from '../../lib/record/limits';
import { pendingEndgames, withTurnGrade } from '../../lib/review/grading/grade-endgames';
import type { TurnGrade } from '../../lib/review/grading/graded-moves';
import { reasonOf } from '../ui/actions.svelte';
import type { Analysis } from './analysis.svelte';

type Reviewer = Remote<typeof reviewer>;

const FIRST_SECONDS = SEARCH_LIMITS.pageEndgameSeconds;
/** Each request to search longer gives a turn so many times as long. */
const LONGER = 5;

const withReviewer = workerJobs<typeof reviewer>('review');

export class Grading {
  problem = $state<string>();
  /** The endgame turns that are being searched, or wait for that. */
  solving = $state.raw<number[]>([]);

  readonly #analysis: Analysis;
  #prepared?: Promise<void>;
  #work = new AbortController();
  /** Seconds, by turn, of those that were searched longer. */
  #searched = $state<Record<number, number>>({});

  /** Call it as a component starts. The grades are added to the analysis's game. */
  constructor(analysis: Analysis) {
    this.#analysis = analysis;
    $effect(() => {
      if (!analysis.finishedWith) return;
      untrack(this.start);
      return () => {
        this.stop();
        this.problem = undefined;
        this.#searched = {};
      };
    });
  }

  /** Starts the engine beside a page's first check, and not after it. Grading reports any failure. */
  prepare(): void {
    this.#prepared ??= withReviewer((remote) => remote.prepare()).catch(() => {});
  }

  /** After a failure, this goes on from what is already graded. */
  start = (): void =>
    this.#run(async (remote, settings, signal) => {
      let { game } = this.#analysis;
      if (!game) return;
      if (!game.moves) {
        game = { ...game, moves: await remote.grade(game, settings) };
        signal.throwIfAborted();
        this.#analysis.game = game;
      }
      await this.#solve(remote, settings, pendingEndgames(game), FIRST_SECONDS, signal);
    });

  longerSeconds = (index: number): number => LONGER * (this.#searched[index] ?? FIRST_SECONDS);

  searchLonger(index: number): void {
    const seconds = this.longerSeconds(index);
    this.#run(async (remote, settings, signal) => {
      await this.#solve(remote, settings, [index], seconds, signal);
      this.#searched[index] = seconds;
    });
  }

  stop = (): void => {
    this.#work.abort();
    this.solving = [];
  };

  #run(
    job: (remote: Reviewer, settings: CheckSettings, signal: AbortSignal) => Promise<void>,
  ): void {
    const settings = this.#analysis.finishedWith;
    if (!settings) return;
    this.stop();
    this.problem = undefined;
    const { signal } = (this.#work = new AbortController());
    Promise.resolve(this.#prepared)
      .then(() => withReviewer((remote) => job(remote, settings, signal), signal))
      .catch((error) => {
        if (signal.aborted) return;
        this.stop();
        this.problem = reasonOf(error);
      });
  }

  async #solve(
    remote: Reviewer,
    settings: CheckSettings,
    turns: number[],
    seconds: number,
    signal: AbortSignal,
  ): Promise<void> {
    const analysis = this.#analysis;
    if (!analysis.game || turns.length === 0) return;
    this.solving = turns;
    const onturn = (index: number, grade: TurnGrade): void => {
      if (signal.aborted || !analysis.game) return;
      analysis.game = withTurnGrade(analysis.game, index, grade);
      this.solving = this.solving.filter((other) => other !== index);
    };
    await remote.solve(analysis.game, settings, { turns, seconds }, proxy(onturn));
  }
}

export const [getGrading, setGrading] = createContext<Grading>();
