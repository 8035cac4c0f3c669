/** Which positions are pre-endgames, and which of their moves are looked at first. */
import { isBingo, passWith, placedBy, type Move, type ValuedMove } from '../../game/move';
import { bagSize, rackOf, unseenTiles, type Position } from '../../game/position';
import { markTried, type MoveToSolve } from '../endgame/plan';
import type { EndgameSolver } from '../endgame/solver';
import { UNBOUNDED } from '../endgame/table';
import { Equity } from '../equity';
import type { MoveGenerator } from '../move-generator';

const LARGEST_BAG = 7;
/** With no more in the bag, moves far down the list often win, and so may a pass. */
export const SMALL_BAG = 2;
/** For an endgame that is one of very many. */
export const QUICK_EFFORT = 2;
const MOST_WITH_SMALL_BAG = 1500;
const MOST_WITH_LARGER_BAG = 200;

/** Points off for each better move on the same squares, with the same leave, and of the same length. */
const REPEAT_COSTS = [6, 1.5, 0.25];
/** Where in the order a pass comes. */
const PASS_RANK = 30;

export function isPreEndgame(position: Position): boolean {
  const { racks, rackSizes, rules } = position;
  const bag = bagSize(position);
  return (
    racks.length === 2 &&
    bag > 0 &&
    bag <= LARGEST_BAG &&
    !rules.endsAfterLastRound &&
    [...rackSizes, rackOf(position).length].every((size) => size === rules.rackSize) &&
    unseenTiles(position).length === bag + rules.rackSize
  );
}

/** Every play and the likely exchanges, best first. */
function byEquity(
  solver: EndgameSolver,
  generator: MoveGenerator,
  position: Position,
): ValuedMove[] {
  const { rules, board, leaves } = generator;
  const rack = rackOf(position);
  board.set(position.board);
  const equity = leaves && new Equity(rules, board, leaves);
  equity?.setTurn(rack);
  // The generator would need a second copy of the word graph to list them all.
  const plays = solver
    .plays(position)
    .map((move) => ({ move, value: move.score + (equity?.ofLeave(move.leave) ?? 0) }));
  const exchanges = generator
    .bestPlays(rack, PASS_RANK, 'equity')
    .filter(({ move }) => move.kind === 'exchange');
  return [...plays, ...exchanges].sort((a, b) => b.value - a.value);
}

/** By equity, but with unlike moves brought forward: blocks and fishing plays score little. */
export function preEndgameCandidates(
  solver: EndgameSolver,
  generator: MoveGenerator,
  position: Position,
  tried: readonly Move[],
): MoveToSolve[] {
  const rack = rackOf(position);
  const isSmall = bagSize(position) <= SMALL_BAG;
  const seen = REPEAT_COSTS.map(() => new Map<string, number>());
  const listed = byEquity(solver, generator, position).map(({ move, value }): MoveToSolve => {
    const squares = placedBy(move).map(({ square }) => square);
    const traits = [squares, move.leave, squares.length].map(String);
    const costs = traits.map((trait, at) => {
      const earlier = seen[at].get(trait) ?? 0;
      seen[at].set(trait, earlier + 1);
      return REPEAT_COSTS[at] * Math.sqrt(earlier);
    });
    return { move, estimate: costs.reduce((rest, cost) => rest - cost, value), ceiling: UNBOUNDED };
  });
  listed.sort((a, b) => b.estimate - a.estimate);
  const { estimate = 0 } = listed.at(PASS_RANK) ?? listed.at(-1) ?? {};
  const weighsPass = isSmall || listed.length === 0;
  if (weighsPass)
    listed.splice(PASS_RANK, 0, { move: passWith(rack), estimate, ceiling: UNBOUNDED });
  const bingo = listed.findIndex(({ move }) => isBingo(move, position.rules));
  const most = isSmall ? MOST_WITH_SMALL_BAG : MOST_WITH_LARGER_BAG;
  return markTried(listed, tried, rack).filter(
    ({ isTried }, at) => at < most || at === bingo || isTried,
  );
}
