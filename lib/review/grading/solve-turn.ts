/** Rates the moves of an endgame or pre-endgame: which search a position gets, and one thread's part in it. */
import { EndgamePlan } from '../../engine/endgame/endgame-plan';
import {
  Allowance,
  followPlan,
  type MoveToSolve,
  type Solved,
  type Plan,
  type SolveOptions,
  type SolveTask,
  type Work,
} from '../../engine/endgame/plan';
import type { EndgameSolver } from '../../engine/endgame/solver';
import type { MoveGenerator } from '../../engine/move-generator';
import { isPreEndgame, preEndgameCandidates } from '../../engine/pre-endgame/candidates';
import { EndingPlayer } from '../../engine/pre-endgame/ending-player';
import { PreEndgamePlan } from '../../engine/pre-endgame/pre-endgame-plan';
import type { Move, ValuedMove } from '../../game/move';
import { bagSize, unseenTiles, type Position } from '../../game/position';
import type { Tile } from '../../rules/tiles';
import { gradeOf, isFault } from './grade-scale';
import { MOVES_KEPT } from './judge-turn';
import type { Budget, Ratings } from './ratings';

export const isRackKnown = ({ racks, rackSizes, player }: Position): boolean =>
  racks[player].length >= rackSizes[player];

export const isEndgame = (position: Position): boolean =>
  isRackKnown(position) &&
  position.racks.length === 2 &&
  bagSize(position) === 0 &&
  !position.rules.endsAfterLastRound;

/** Absent where the position is not one that the budget has solved. */
export function solvingLimits(position: Position, budget: Budget): SolveOptions | undefined {
  if (budget.endgame && isEndgame(position)) return budget.endgame;
  return budget.preEndgame && isPreEndgame(position) ? budget.preEndgame : undefined;
}

/** No fault is shown yet, but one would be if noise had narrowed the gap rather than widened it. */
function mayBeFault(position: Position, rival: ValuedMove, tried: ValuedMove): boolean {
  const faults = (played: ValuedMove): boolean =>
    isFault(gradeOf(position, 'pre-endgame', rival, played));
  const { value = 0, winChance = 0 } = tried.gapErrors ?? {};
  return (
    !faults(tried) && faults({ ...tried, gapErrors: { value: -value, winChance: -winChance } })
  );
}

export function planFor(
  position: Position,
  candidates: MoveToSolve[],
  { top = MOVES_KEPT, preEndgame }: Budget,
  allowance: Allowance,
  holdings?: Tile[][],
): Plan {
  return bagSize(position) === 0
    ? new EndgamePlan(position, candidates, top, allowance)
    : new PreEndgamePlan(position, candidates, allowance, {
        ...preEndgame,
        top,
        holdings,
        isUnsure: (rival, tried) => mayBeFault(position, rival, tried),
      });
}

export const ratingsOf = (
  position: Position,
  { isEstimate, ...outcome }: Solved,
  { nodes }: Allowance,
): Ratings => ({
  method: bagSize(position) === 0 ? 'endgame' : 'pre-endgame',
  ...outcome,
  positions: nodes,
  ...(isEstimate && { isEstimate }),
});

const withOtherRack = (position: Position): Position => ({
  ...position,
  racks: position.racks.with(1 - position.player, unseenTiles(position)),
});

export class TurnSolver {
  constructor(
    private readonly solver: EndgameSolver,
    private readonly generator: MoveGenerator,
  ) {}

  candidates(position: Position, tried: readonly Move[]): MoveToSolve[] {
    return bagSize(position) === 0
      ? this.solver.candidates(withOtherRack(position), tried)
      : preEndgameCandidates(this.solver, this.generator, position, tried);
  }

  work(task: SolveTask): Work {
    return bagSize(task.position) === 0
      ? this.solver.work({ ...task, position: withOtherRack(task.position) })
      : new EndingPlayer(this.solver, this.generator).work(task);
  }

  /** The whole search, on this thread. */
  rate(
    position: Position,
    tried: readonly Move[],
    budget: Budget,
    limits: SolveOptions,
    holdings?: Tile[][],
  ): Ratings {
    if (limits.seconds === undefined) this.solver.forget();
    const allowance = new Allowance(limits);
    const plan = planFor(position, this.candidates(position, tried), budget, allowance, holdings);
    const outcome = followPlan(position, plan, allowance, (task) => this.work(task));
    return ratingsOf(position, outcome, allowance);
  }
}
