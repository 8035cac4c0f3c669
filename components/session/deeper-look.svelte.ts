/** Simulates turns on request. Each finished turn replaces its grade in the analysis's game. */
import { createContext } from 'svelte';
import { SimulationPool, type SimulationProgress } from '../../lib/workers/engine/simulation-pool';
import { withTurnGrade } from '../../lib/review/grading/grade-endgames';
import { reasonOf } from '../ui/actions.svelte';
import type { Analysis } from './analysis.svelte';

export class DeeperLook {
  /** The turns still to finish, starting with the one in hand. */
  turns = $state.raw<number[]>([]);
  /** Whether the whole game was asked for, or one turn. Each has its own controls. */
  scope = $state<'game' | number>();
  progress = $state.raw<SimulationProgress>();
  problem = $state<string>();

  readonly #analysis: Analysis;
  readonly #pool = new SimulationPool();

  /** Call it as a component starts. An edit or a new game cancels the look. */
  constructor(analysis: Analysis) {
    this.#analysis = analysis;
    $effect(() => analysis.finishedWith && this.cancel);
  }

  start(scope: 'game' | number, turns: number[]): void {
    const { game, finishedWith } = this.#analysis;
    if (!game || !finishedWith) return;
    this.cancel();
    this.scope = scope;
    this.turns = turns;
    this.#pool.run(game, turns, finishedWith, this.#take).catch((error) => {
      this.turns = [];
      this.progress = undefined;
      this.problem = reasonOf(error);
    });
  }

  /** Finished turns keep their new grades. */
  cancel = (): void => {
    this.#pool.cancel();
    this.turns = [];
    this.scope = this.progress = this.problem = undefined;
  };

  #take = (progress: SimulationProgress): void => {
    const { index, turn, isFinal } = (this.progress = progress);
    const { game } = this.#analysis;
    if (!isFinal || !game) return;
    this.#analysis.game = withTurnGrade(game, index, turn);
    this.turns = this.turns.filter((other) => other !== index);
  };
}

export const [getDeeperLook, setDeeperLook] = createContext<DeeperLook>();
