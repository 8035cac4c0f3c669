/** Which positions are pre-endgames, and which of their moves are looked at first. */
import { isBingo, passWith, placedBy, type Move } from '../../game/move';
import { bagSize, rackOf, unseenTiles, type Position } from '../../game/position';
import { markTried, type Candidate } from '../endgame/plan';
import { UNBOUNDED } from '../endgame/table';
import type { MoveGenerator } from '../move-generator';

const LARGEST_BAG = 7;
/** With no more in the bag, moves far down the list often win, and so may a pass. */
export const SMALL_BAG = 2;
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

/** By equity, but with unlike moves brought forward: blocks and fishing plays score little. */
export function preEndgameCandidates(
  generator: MoveGenerator,
  position: Position,
  tried: readonly Move[],
): Candidate[] {
  const rack = rackOf(position);
  const isSmall = bagSize(position) <= SMALL_BAG;
  generator.board.set(position.board);
  const seen = REPEAT_COSTS.map(() => new Map<string, number>());
  const listed = generator.bestPlays(rack, Infinity, 'equity').map(({ move, value }): Candidate => {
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
