/** Passes that were not the player's choice. */
import { isMove } from '../../record/transcript';
import { TileSupply } from '../../replay/tile-supply';
import type { CheckedGame } from '../checked-game';

/** Records write a turn lost to a failed challenge as a pass. */
export function mayBeLostTurn({ turns, rules }: CheckedGame, index: number): boolean {
  const canLoseTurn = rules.challenge === 'double' || rules.challenge === 'unknown';
  if (turns[index].event.kind !== 'pass' || !canLoseTurn) return false;
  const last = turns.slice(0, index).findLast(({ event }) => isMove(event));
  return last?.play !== undefined && !last.withdrawn;
}

/** Some sites record a pass for the player who accepts the last play. */
export function isAfterTheEnd({ turns, rules, transcript }: CheckedGame, index: number): boolean {
  if (turns[index].event.kind !== 'pass' || rules.endsAfterLastRound) return false;
  const supply = new TileSupply(rules, transcript.players.length);
  for (const turn of turns.slice(0, index)) supply.advance(turn);
  return supply.rackSizes.includes(0);
}
