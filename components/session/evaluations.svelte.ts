/**
 * What the engine makes of the open game: all its turns at a glance, then each endgame, and
 * simulations on request. Deeper results are held by position, so they outlast an edit elsewhere.
 */
import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { EngineRequest } from '../../lib/analysis/engine';
import type { Move } from '../../lib/game/move';
import type { Position } from '../../lib/game/position';
import { SEARCH_LIMITS } from '../../lib/record/limits';
import type { CheckedGame } from '../../lib/review/checked-game';
import type { TurnGrade } from '../../lib/review/grading/graded-moves';
import { turnGradeAt } from '../../lib/review/grading/move-quality';
import { pendingEndgames, turnOn, withTurnGrade } from '../../lib/review/grading/recorded-turns';
import { mainLine } from '../../lib/review/main-line';
import { engine, listOf } from '../../lib/workers/engine/client';
import { reasonOf } from '../ui/actions.svelte';
import type { Analysis } from './analysis.svelte';

const FIRST_SECONDS = SEARCH_LIMITS.pageEndgameSeconds;
/** Each request to search longer gives a turn so many times as long. */
const LONGER = 5;

interface Simulation {
  /** Whether the whole game was asked for, or one turn. Each has its own controls. */
  scope: 'game' | number;
  /** The turn in hand, for as long as it runs. */
  index?: number;
  /** That turn's result so far. */
  interim?: TurnGrade;
  /** Of all the turns asked for, from 0 to 1. */
  done: number;
  problem?: string;
}

type Request = Omit<EngineRequest<TurnGrade>, 'list'>;

const keyOf = (game: CheckedGame, position: Position, played?: Move): string =>
  JSON.stringify([listOf(game), position, played]);

export class Evaluations {
  problem = $state<string>();
  /** The endgame turns that are being searched, or wait for that. */
  solving = $state.raw<number[]>([]);
  simulation = $state.raw<Simulation>();

  readonly #analysis: Analysis;
  readonly #held = new SvelteMap<string, TurnGrade>();
  #isPrepared = false;
  #grading = new AbortController();
  #simulating = new AbortController();
  /** Seconds, by turn, of those that were searched longer. */
  #searched = $state<Record<number, number>>({});

  /** Call it as a component starts. The grades are added to the analysis's game. */
  constructor(analysis: Analysis) {
    this.#analysis = analysis;
    $effect(() => {
      if (!analysis.isAnalysable) return;
      untrack(this.start);
      return () => {
        this.stop();
        this.stopSimulating();
        this.problem = undefined;
        this.#searched = {};
      };
    });
  }

  /** Starts the engine beside a page's first check, and not after it. Grading reports any failure. */
  prepare(): void {
    if (!this.#isPrepared) engine.run((jobs) => jobs.prepare()).catch(() => {});
    this.#isPrepared = true;
  }

  /** Analyses any position under the open game's word list, and holds the result. */
  async evaluate(
    position: Position,
    played: Move | undefined,
    request: Request,
  ): Promise<TurnGrade> {
    const { game, isAnalysable } = this.#analysis;
    if (!game || !isAnalysable) throw new Error('The engine looks only at games that are over.');
    const grade = await engine.analyse(position, { ...request, played, list: listOf(game) });
    request.signal?.throwIfAborted();
    this.#held.set(keyOf(game, position, played), grade);
    return grade;
  }

  /** After a failure, this goes on from what is already graded. */
  start = (): void =>
    this.#grade(async (game, signal) => {
      if (!game.moves) {
        const graded = await engine.review(game, {
          list: listOf(game),
          signal,
          priority: 'urgent',
        });
        signal.throwIfAborted();
        game = this.#analysis.game = this.#withHeld(graded);
      }
      await this.#solve(pendingEndgames(game), FIRST_SECONDS, signal);
    });

  longerSeconds = (index: number): number => LONGER * (this.#searched[index] ?? FIRST_SECONDS);

  searchLonger(index: number): void {
    const seconds = this.longerSeconds(index);
    this.#grade(async (_, signal) => {
      await this.#solve([index], seconds, signal);
      this.#searched[index] = seconds;
    });
  }

  stop = (): void => {
    this.#grading.abort();
    this.solving = [];
  };

  /** `turns` are from `turnsToSimulate`. Each replaces its grade as it finishes. */
  async simulate(scope: Simulation['scope'], turns: number[]): Promise<void> {
    this.stopSimulating();
    const { signal } = (this.#simulating = new AbortController());
    try {
      for (const [at, index] of turns.entries()) {
        const onUpdate = (turn: TurnGrade | undefined, done: number): void => {
          const interim = done > 0 ? turn : undefined;
          if (!signal.aborted)
            this.simulation = { scope, index, interim, done: (at + done) / turns.length };
        };
        onUpdate(undefined, 0);
        await this.#deepen(index, { budget: { simulation: {} }, signal, onUpdate });
      }
      this.simulation = { scope, done: 1 };
    } catch (error) {
      if (!signal.aborted) this.simulation = { scope, done: 0, problem: reasonOf(error) };
    }
  }

  /** Finished turns keep their new grades. */
  stopSimulating(): void {
    this.#simulating.abort();
    this.simulation = undefined;
  }

  #grade(job: (game: CheckedGame, signal: AbortSignal) => Promise<void>): void {
    const { game, isAnalysable } = this.#analysis;
    if (!game || !isAnalysable) return;
    this.stop();
    this.problem = undefined;
    const { signal } = (this.#grading = new AbortController());
    job(game, signal).catch((error) => {
      if (signal.aborted) return;
      this.stop();
      this.problem = reasonOf(error);
    });
  }

  async #solve(turns: number[], seconds: number, signal: AbortSignal): Promise<void> {
    this.solving = turns;
    for (const index of turns) {
      await this.#deepen(index, { budget: { endgame: { seconds } }, signal });
      this.solving = this.solving.filter((other) => other !== index);
    }
  }

  async #deepen(index: number, request: Request): Promise<void> {
    const analysis = this.#analysis;
    if (!analysis.game) return;
    const grade = await this.evaluate(...turnOn(mainLine(analysis.game), index), request);
    if (analysis.isAnalysable) analysis.game = withTurnGrade(analysis.game, index, grade);
  }

  /** Puts back what is held for the turns that the record still vouches for, and forgets the rest. */
  #withHeld(game: CheckedGame): CheckedGame {
    const [line, pending, held] = [mainLine(game), pendingEndgames(game), [...this.#held]];
    this.#held.clear();
    for (const index of held.length > 0 ? game.turns.keys() : []) {
      const key = keyOf(game, ...turnOn(line, index));
      const grade = held.find(([other]) => other === key)?.[1];
      const isSound = turnGradeAt(game, index)?.status === 'graded' || pending.includes(index);
      if (!grade || !isSound) continue;
      this.#held.set(key, grade);
      game = withTurnGrade(game, index, grade);
    }
    return game;
  }
}

export const [getEvaluations, setEvaluations] = createContext<Evaluations>();
