/** The one way to grade, for every surface: a game on this thread, and the jobs of any other. */
import type { MoveToSolve, SolveTask, Work } from '../engine/endgame/plan';
import type { LeaveValues } from '../engine/leave-values';
import type { InferredLeave } from '../engine/simulation/inference';
import { Simulator, type Batch, type Lines } from '../engine/simulation/simulator';
import { isSameMove, type Move } from '../game/move';
import type { Position } from '../game/position';
import type { WordList } from '../lexicon/word-list';
import { SEARCH_LIMITS } from '../record/limits';
import { reasonToSkip } from '../review/bingos';
import type { CheckedGame } from '../review/checked-game';
import { generatorFor, solverFor } from '../review/generators';
import type { MoveReview, TurnGrade } from '../review/grading/graded-moves';
import { Grader } from '../review/grading/grader';
import type { Budget, Ratings } from '../review/grading/ratings';
import { gradeTurn } from '../review/grading/recorded-turns';
import { TurnSolver } from '../review/grading/solve-turn';
import { fitsWinModel, winChancesOf } from '../review/grading/win-chances';
import { mainLine } from '../review/main-line';
import type { RuleSet } from '../rules/rule-set';
import type { Tile } from '../rules/tiles';

/** Both solve the same turns on any machine. `bulk` is for figures over many games. */
export const BUDGETS = {
  review: { endgame: { nodes: SEARCH_LIMITS.reviewEndgamePositions } },
  bulk: { endgame: { nodes: SEARCH_LIMITS.bulkEndgamePositions } },
  /** What the extension settles a turn with. */
  deep: {
    endgame: { seconds: 1 },
    // Counted in positions, so that a slow machine settles as surely. The seconds are a last resort.
    preEndgame: { nodes: 80_000, overtime: 2.5, seconds: 60 },
    simulation: { lines: SEARCH_LIMITS.simulationLines },
  },
} satisfies Record<string, Budget>;

function differs(turn?: TurnGrade, underRival?: TurnGrade): boolean {
  if (turn?.status === 'graded' && underRival?.status === 'graded') {
    return turn.grade !== underRival.grade || turn.bingo !== underRival.bingo;
  }
  // An endgame is too slow to solve twice. Where the same move looks best, its grade seldom differs.
  const [best, rivalBest] = [turn, underRival].map((each) => each?.best?.[0]?.move);
  return best && rivalBest ? !isSameMove(best, rivalBest) : best !== rivalBest;
}

/** Does all but simulate, which is shared among threads. `rivals` are those of a guessed list. */
export function gradeGame(
  game: CheckedGame,
  list: WordList,
  leaves: LeaveValues | undefined,
  budget: Budget = {},
  rivals: readonly WordList[] = [],
): CheckedGame {
  const reason = reasonToSkip(game, list);
  if (reason) return { ...game, moves: { reviewed: false, reason } };
  const line = mainLine(game);
  // Searches against the clock share what they learn, and an endgame is quickest solved from the end.
  const lastFirst = [...game.turns.keys()].reverse();
  const gradeAll = (grader: Grader): (TurnGrade | undefined)[] =>
    lastFirst.map((index) => gradeTurn(game, line, index, grader)).reverse();
  const glance = (under: WordList): (TurnGrade | undefined)[] =>
    gradeAll(new Grader(game.rules, under, leaves, { top: 1 }));

  const grader = new Grader(game.rules, list, leaves, budget);
  const turns = gradeAll(grader);
  const moves: MoveReview = {
    reviewed: true,
    wordList: list.name,
    ranking: grader.ranking,
    turns,
    winChances: fitsWinModel(game) ? winChancesOf(game, turns) : undefined,
  };
  if (rivals.length > 0) {
    const others = rivals.map(glance);
    moves.dependsOnList = (budget.endgame ? glance(list) : turns).map((turn, index) =>
      others.some((other) => differs(turn, other[index])),
    );
  }
  return { ...game, moves };
}

/** What a thread offers. Each job first names its word list. */
export interface EngineJobs {
  gradeGame(list: string, game: CheckedGame, budget: Budget): Promise<MoveReview | undefined>;
  rate(
    list: string,
    position: Position,
    tried: Move[],
    budget: Budget,
    holdings?: Tile[][],
  ): Promise<Ratings>;
  movesToSolve(list: string, position: Position, tried: Move[]): Promise<MoveToSolve[]>;
  solve(list: string, task: SolveTask): Promise<Work>;
  candidates(list: string, position: Position, count: number): Promise<Move[] | undefined>;
  infer(list: string, ...args: Parameters<Simulator['infer']>): Promise<InferredLeave | undefined>;
  playOut(list: string, batch: Batch): Promise<Lines[]>;
}

/** Gives the same list and leave values each time that it is given the same name and rules. */
export type LoadWords = (
  list: string,
  rules: RuleSet,
) => Promise<[WordList, LeaveValues | undefined]>;

export function engineJobs(load: LoadWords): EngineJobs {
  const simulator = async (list: string, rules: RuleSet): Promise<Simulator> =>
    new Simulator(generatorFor(rules, ...(await load(list, rules))));
  const turnSolver = async (name: string, rules: RuleSet): Promise<TurnSolver> => {
    const [list, leaves] = await load(name, rules);
    const generator = generatorFor(rules, list, leaves);
    return new TurnSolver(solverFor(generator, list), generator);
  };
  return {
    async gradeGame(name, game, budget) {
      const names = [name, ...(game.listBasis?.rivals ?? [])];
      const [[list, leaves], ...others] = await Promise.all(
        names.map((each) => load(each, game.rules)),
      );
      const rivals = others.map(([rival]) => rival);
      return gradeGame(game, list, leaves, budget, rivals).moves;
    },
    rate: async (list, position, tried, budget, holdings) =>
      new Grader(position.rules, ...(await load(list, position.rules)), budget).rate(
        position,
        tried,
        holdings,
      ),
    movesToSolve: async (list, position, tried) =>
      (await turnSolver(list, position.rules)).candidates(position, tried),
    solve: async (list, task) => (await turnSolver(list, task.position.rules)).work(task),
    candidates: async (list, position, count) =>
      (await simulator(list, position.rules)).candidates(position, count),
    infer: async (list, position, ...rest) =>
      (await simulator(list, position.rules)).infer(position, ...rest),
    playOut: async (list, batch) => (await simulator(list, batch.position.rules)).playOut(batch),
  };
}
