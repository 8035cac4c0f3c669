/** Whether a move gives the opponent a way to a triple-word square. */
import { boardWith, hasTile, neighbour, type Board } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import type { Move } from '../../game/move';
import type { Position } from '../../game/position';

const SIDES = [-1, 1] as const;

/** A lane runs from the square to a tile within a rack's reach, with no tile beside it on the way. */
function hasLane(board: Board, triple: number, { layout: { size }, rackSize }: RuleSet): boolean {
  const isClear = (square: number, across: boolean): boolean =>
    square >= 0 && SIDES.every((side) => !hasTile(board, neighbour(square, size, !across, side)));
  const reachesTile = (across: boolean, side: -1 | 1): boolean => {
    for (let square = triple, used = 0; used < rackSize && isClear(square, across); used++) {
      square = neighbour(square, size, across, side);
      if (hasTile(board, square)) return true;
    }
    return false;
  };
  if (hasTile(board, triple)) return false;
  return SIDES.some((side) => reachesTile(true, side) || reachesTile(false, side));
}

export function opensTripleLane({ rules, board: before }: Position, move: Move): boolean {
  if (move.kind !== 'play') return false;
  const after = boardWith(before, move.placed);
  return rules.layout.wordMultipliers.some(
    (multiplier, square) =>
      multiplier >= 3 && hasLane(after, square, rules) && !hasLane(before, square, rules),
  );
}
