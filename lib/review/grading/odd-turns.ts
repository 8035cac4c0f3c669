/** Passes that were not the player's choice. */
import { isMove } from '../../record/transcript';
import { supplyBefore } from '../../replay/tile-supply';
import type { CheckedGame } from '../checked-game';

/** Records write a turn lost to a failed challenge as a pass. */
export function mayBeLostTurn({ turns, rules }: CheckedGame, index: number): boolean {
  const canLoseTurn = rules.challenge === 'double' || rules.challenge === 'unknown';
  if (turns[index].event.kind !== 'pass' || !canLoseTurn) return false;
  const last = turns.slice(0, index).findLast(({ event }) => isMove(event));
  return last?.play !== undefined && !last.withdrawn;
}

/** Some sites record a pass for the player who accepts the last play. */
export function isAfterTheEnd(game: CheckedGame, index: number): boolean {
  if (game.turns[index].event.kind !== 'pass' || game.rules.endsAfterLastRound) return false;
  return supplyBefore(game, index).rackSizes.includes(0);
}
