/** Positions from self-play, each with how its game ended. */
import type { MoveGenerator } from '../../lib/engine/move-generator';
import { FULL_RACK } from '../../lib/engine/multiset-index';
import { Random } from '../../lib/engine/random';
import { playGame, type SelfPlayGame } from '../../lib/engine/self-play';
import type { Outlook } from '../../lib/engine/win-curves';

export interface Outcome extends Outlook {
  /** For the player on turn: 1, 0, or a half for a tie. */
  result: number;
}

function outcomesOf({ turns, scores }: SelfPlayGame, bagSizes: number[]): Outcome[] {
  const totals = [0, 0];
  const leaves: (number | undefined)[] = [];
  return turns.map(({ player, rack, move }, turn) => {
    const other = 1 - player;
    const outcome = {
      lead: totals[player] - totals[other],
      bagSize: bagSizes[turn],
      otherLeave: leaves[other],
      ownLeave: leaves[player],
      tilesLeft: { own: rack.length, other: tilesHeldAfter(turns[turn - 1], bagSizes[turn - 1]) },
      result: (Math.sign(scores[player] - scores[other]) + 1) / 2,
    };
    totals[player] += move?.score ?? 0;
    leaves[player] = move && bagSizes[turn] > 0 ? move.equity - move.score : undefined;
    return outcome;
  });
}

function tilesHeldAfter(turn: SelfPlayGame['turns'][number] | undefined, bagSize: number): number {
  if (!turn) return FULL_RACK;
  return Math.min(FULL_RACK, (turn.move?.leave ?? turn.rack).length + bagSize);
}

export function playOutcomes(generator: MoveGenerator, seed: number, games: number): Outcome[] {
  return Array.from({ length: games }, (_, game) => {
    const bagSizes: number[] = [];
    const played = playGame(generator, new Random(seed, game), (_, bag) => {
      bagSizes.push(bag.length);
    });
    return outcomesOf(played, bagSizes);
  }).flat();
}
