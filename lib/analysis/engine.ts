/** The engine as a service. Every surface asks it, and it shares the work among a pool's threads. */
import type { Runner } from '../engine/simulation/simulate';
import type { Move } from '../game/move';
import type { Position } from '../game/position';
import type { CheckedGame } from '../review/checked-game';
import type { TurnGrade } from '../review/grading/graded-moves';
import { gradeFrom, isEndgame } from '../review/grading/grader';
import type { Budget, RatingRequest, Ratings } from '../review/grading/ratings';
import { lastTurnOn, turnOn, withTurnGrade } from '../review/grading/recorded-turns';
import { canSimulate, simulateMoves, turnsToSimulate } from '../review/grading/simulate-turn';
import { mainLine } from '../review/main-line';
import type { EngineJobs } from './grade';
import { Pool, type JobOptions } from './pool';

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
    const simulates = budget.simulation && canSimulate(position);
    const goesDeeper = simulates || (budget.endgame && isEndgame(position));
    if (goesDeeper && onUpdate) onUpdate(await rate({ top: budget.top }), 0);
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

  /** Grades each turn of a game. All but simulation is one job, so that searches share a table. */
  async review(checked: CheckedGame, request: EngineRequest<CheckedGame>): Promise<CheckedGame> {
    const { onUpdate, ...rest } = request;
    const { list, budget = {} } = rest;
    const moves = await this.run((jobs) => jobs.gradeGame(list, checked, budget), rest);
    let game: CheckedGame = { ...checked, moves };
    if (!budget.simulation) return game;
    const [line, turns] = [mainLine(game), turnsToSimulate(game)];
    for (const [at, index] of turns.entries()) {
      onUpdate?.(game, at / turns.length);
      const [position, played] = turnOn(line, index);
      const lastTurn = lastTurnOn(game, line, index);
      game = withTurnGrade(
        game,
        index,
        await this.analyse(position, { ...rest, played, lastTurn }),
      );
    }
    return game;
  }
}
