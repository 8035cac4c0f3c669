/** The engine as a service. Every surface asks it, and it shares the work among a pool's threads. */
import { Allowance, type SolveOptions } from '../engine/endgame/plan';
import type { InferredLeave } from '../engine/simulation/inference';
import type { Runner } from '../engine/simulation/simulate';
import type { Move } from '../game/move';
import type { Position } from '../game/position';
import type { CheckedGame } from '../review/checked-game';
import type { TurnGrade } from '../review/grading/graded-moves';
import { gradeFrom } from '../review/grading/grader';
import type { Budget, RatingRequest, Ratings } from '../review/grading/ratings';
import { lastTurnOn, turnOn, withTurnGrade } from '../review/grading/recorded-turns';
import { canSimulate, simulateMoves, turnsToSimulate } from '../review/grading/simulate-turn';
import { planFor, ratingsOf, solvingLimits } from '../review/grading/solve-turn';
import { mainLine } from '../review/main-line';
import type { EngineJobs } from './grade';
import { Pool, type JobOptions } from './pool';
import { sharePlan, type Crew } from './share-plan';

/** So near the end there are few leaves to try, and most trials repeat one. */
const PRE_ENDGAME_TRIALS = 1000;

export interface EngineRequest<Result> extends JobOptions {
  /** The word list's name, as the threads load it. */
  list: string;
  budget?: Budget;
  /** Given each result before the last. `done` is from 0 to 1. */
  onUpdate?: (soFar: Result, done: number) => void;
}

export class Engine<Jobs extends EngineJobs = EngineJobs> extends Pool<Jobs> {
  /**
   * A position's best moves and those `tried`, by the deepest method that the budget allows. There
   * are none where the mover's rack is not known.
   */
  async rate(
    position: Position,
    request: EngineRequest<Ratings> & RatingRequest,
  ): Promise<Ratings> {
    const { list, tried = [], budget = {}, onUpdate } = request;
    const rate = (within: Budget): Promise<Ratings> =>
      this.run((jobs) => jobs.rate(list, position, tried, within), request);
    const limits = solvingLimits(position, budget);
    const simulates = !limits && budget.simulation && canSimulate(position);
    if ((limits || simulates) && onUpdate) onUpdate(await rate({ top: budget.top }), 0);
    if (limits) return this.solve(position, limits, request);
    return (simulates && (await this.simulate(position, request))) || rate(budget);
  }

  /** `rate`, and the grade of `played`. Without that, the result is ungraded and holds only `best`. */
  async analyse(
    position: Position,
    {
      played,
      onUpdate,
      ...request
    }: EngineRequest<TurnGrade> & { played?: Move } & Pick<RatingRequest, 'lastTurn'>,
  ): Promise<TurnGrade> {
    const judge = (ratings: Ratings): TurnGrade =>
      gradeFrom(position, ratings, played, request.budget?.top);
    const ratings = await this.rate(position, {
      ...request,
      tried: played ? [played] : [],
      onUpdate: onUpdate && ((soFar, done) => onUpdate(judge(soFar), done)),
    });
    return judge(ratings);
  }

  private async solve(
    position: Position,
    limits: SolveOptions,
    request: EngineRequest<Ratings> & RatingRequest,
  ): Promise<Ratings> {
    const { list, tried = [], budget = {}, onUpdate } = request;
    const { holdings, ...inferred } = (await this.infer(position, request)) ?? {};
    // A search that is limited in nodes alone is one job, so that threads cannot change its answer.
    if (limits.seconds === undefined) {
      const rated = await this.run(
        (jobs) => jobs.rate(list, position, tried, budget, holdings),
        request,
      );
      return { ...rated, ...inferred };
    }
    const candidates = await this.run((jobs) => jobs.movesToSolve(list, position, tried), request);
    const allowance = new Allowance(limits);
    const plan = planFor(position, candidates, budget, allowance, holdings);
    const ratings = (): Ratings => ({
      ...ratingsOf(position, plan.outcome(), allowance),
      ...inferred,
    });
    const crew: Crew = {
      threads: this.size,
      work: (task) => this.run((jobs) => jobs.solve(list, task()), request),
    };
    await sharePlan(position, plan, allowance, crew, () =>
      onUpdate?.(ratings(), Math.min(1, allowance.spent())),
    );
    return ratings();
  }

  private async infer(
    position: Position,
    request: EngineRequest<Ratings> & RatingRequest,
  ): Promise<InferredLeave | undefined> {
    const { list, lastTurn, budget } = request;
    if (!lastTurn || !canSimulate(position)) return undefined;
    const seed = budget?.preEndgame?.seed ?? 1;
    return this.run(
      (jobs) => jobs.infer(list, position, lastTurn, seed, PRE_ENDGAME_TRIALS),
      request,
    );
  }

  private simulate(
    position: Position,
    request: EngineRequest<Ratings> & RatingRequest,
  ): Promise<Ratings | undefined> {
    const { list } = request;
    const runner: Runner = {
      candidates: (...args) => this.run((jobs) => jobs.candidates(list, ...args), request),
      infer: (...args) => this.run((jobs) => jobs.infer(list, ...args), request),
      playOut: (batch) => this.run((jobs) => jobs.playOut(list, batch), request),
    };
    return simulateMoves(position, new Array<Runner>(this.size).fill(runner), request);
  }

  /** Grades each turn of a game. All but simulations and pre-endgames is one job. */
  async review(checked: CheckedGame, request: EngineRequest<CheckedGame>): Promise<CheckedGame> {
    const { onUpdate, ...rest } = request;
    const { list, budget = {} } = rest;
    const moves = await this.run(
      (jobs) => jobs.gradeGame(list, checked, { ...budget, preEndgame: undefined }),
      rest,
    );
    let game: CheckedGame = { ...checked, moves };
    if (!budget.simulation) return game;
    const [line, turns] = [mainLine(game), turnsToSimulate(game)];
    let done = 0;
    const deepen = async (index: number): Promise<void> => {
      const [position, played] = turnOn(line, index);
      const lastTurn = lastTurnOn(game, line, index);
      const grade = await this.analyse(position, { ...rest, played, lastTurn });
      game = withTurnGrade(game, index, grade);
      if (++done < turns.length) onUpdate?.(game, done / turns.length);
    };
    if (turns.length > 0) onUpdate?.(game, 0);
    const solved = turns.filter((index) => solvingLimits(line[index].position, budget));
    const simulateRest = async (): Promise<void> => {
      for (const index of turns) if (!solved.includes(index)) await deepen(index);
    };
    // A pre-endgame takes one thread, and the simulations fill the others.
    await Promise.all([...solved.map(deepen), simulateRest()]);
    return game;
  }
}
