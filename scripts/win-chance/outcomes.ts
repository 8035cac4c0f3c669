/** Positions from self-play, each with how its game ended. */
import type { MoveGenerator } from '../../lib/engine/move-generator';
import { Random } from '../../lib/engine/random';
import { playGame, type SelfPlayGame } from '../../lib/engine/self-play';
import { finalChance } from '../../lib/engine/win-chance';
import type { Outlook } from '../../lib/engine/win-curves';
import { finalScores } from '../../lib/game/ending';
import { bagSize, leadOf, moversLead } from '../../lib/game/position';

export interface Outcome extends Outlook {
  /** For the player on turn: 1, 0, or a half for a tie. */
  result: number;
}

function outcomesOf({ turns, end }: SelfPlayGame): Outcome[] {
  const scores = finalScores(end);
  const leaves: (number | undefined)[] = [];
  return turns.map(([position, { move, value }]) => {
    const { player, rackSizes } = position;
    const outcome = {
      lead: moversLead(position),
      bagSize: bagSize(position),
      otherLeave: leaves[1 - player],
      ownLeave: leaves[player],
      tilesLeft: { own: rackSizes[player], other: rackSizes[1 - player] },
      result: finalChance(leadOf(scores, player)),
    };
    leaves[player] = move.kind !== 'pass' && outcome.bagSize > 0 ? value - move.score : undefined;
    return outcome;
  });
}

export const playOutcomes = (generator: MoveGenerator, seed: number, games: number): Outcome[] =>
  Array.from({ length: games }, (_, game) =>
    outcomesOf(playGame(generator, new Random(seed, game))),
  ).flat();
