/** Simulates turns for a page, in one worker a core. The workers end when they have been idle. */
import type { Remote } from 'comlink';
import type { CheckedGame } from '../../review/checked-game';
import { chooseList } from '../../review/choose-list';
import { deeperLook } from '../../review/grading/deeper-look';
import type { GradedTurn } from '../../review/grading/graded-moves';
import type { CheckSettings } from '../../storage/stamp';
import type { simulationRunner } from './simulation-runner';
import { RunningWorker, unlessAborted } from '../workers';

export interface SimulationProgress {
  /** The turn's index in the game. */
  index: number;
  turn: GradedTurn;
  /** Until then, `turn` is the result so far. */
  isFinal: boolean;
  /** Of all the turns asked for, from 0 to 1. */
  done: number;
}

/** Each worker holds its own word list. */
const MOST_WORKERS = 8;
/** Long enough to read one turn's result and ask for the next without loading again. */
const IDLE_MILLISECONDS = 30_000;

export class SimulationPool {
  private workers: RunningWorker<typeof simulationRunner>[] = [];
  private current?: AbortController;
  private idleTimer?: ReturnType<typeof setTimeout>;

  /**
   * Simulates `indexes`, from `turnsToSimulate`, one after another, and cancels any earlier run.
   * `game` and `settings` must be plain data. If a worker fails, the run is rejected.
   */
  async run(
    game: CheckedGame,
    indexes: readonly number[],
    { list, lists = [] }: CheckSettings,
    onProgress: (progress: SimulationProgress) => void,
  ): Promise<'finished' | 'cancelled'> {
    this.cancel();
    clearTimeout(this.idleTimer);
    const run = (this.current = new AbortController());
    const { signal } = run;
    const work = async (): Promise<void> => {
      const runners = this.runners();
      const listName = chooseList(game.transcript, game.rules.tileSet, lists, {
        usualList: list,
      }).name;
      await Promise.all(runners.map((runner) => runner.prepare(game.rules, listName, lists)));
      for (const [at, index] of indexes.entries()) {
        signal.throwIfAborted();
        const report = (turn: GradedTurn, done: number): void =>
          onProgress({ index, turn, isFinal: done === 1, done: (at + done) / indexes.length });
        report(await deeperLook(game, index, runners, { signal, onProgress: report }), 1);
      }
    };
    try {
      await unlessAborted(signal, work);
      return 'finished';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
      throw error;
    } finally {
      if (this.current === run) this.idleTimer = setTimeout(() => this.close(), IDLE_MILLISECONDS);
    }
  }

  /** The run ends at once, and reports nothing more. */
  cancel(): void {
    this.current?.abort();
  }

  /** Cancels, and ends the workers. A later run starts new ones. */
  close(): void {
    this.cancel();
    clearTimeout(this.idleTimer);
    for (const worker of this.workers.splice(0)) worker.end();
  }

  private runners(): Remote<typeof simulationRunner>[] {
    while (this.workers.length < Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1)) {
      const worker = new RunningWorker<typeof simulationRunner>('simulation');
      worker.ended.addEventListener('abort', () => {
        this.current?.abort(worker.ended.reason);
        this.close();
      });
      this.workers.push(worker);
    }
    return this.workers.map(({ remote }) => remote);
  }
}
