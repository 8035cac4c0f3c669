/** A reconciled transcript as the command's JSON. Fields may be added, never renamed or removed. */
import type { EventResults } from '../record/results';
import type { Pairing, ReconciledGame } from '../tournament/event-audit';
import { describeGame } from './event-text';

export function reconciledJson(reconciled: ReconciledGame, results: EventResults): object {
  const { game, pairing, candidates, players, winnerChanges, winnerInDoubt, size, explanations } =
    reconciled;
  const divisionOf = ({ division }: Pairing): EventResults['divisions'][number] =>
    results.divisions[division];
  return {
    source: game.source,
    division: pairing ? divisionOf(pairing).name : null,
    round: pairing?.round ?? null,
    players: players.map((player) => ({ ...player, official: player.official ?? null })),
    status: game.summary.status,
    winnerChanges,
    winnerInDoubt,
    size,
    explanations,
    candidates: candidates.map((each) => ({
      division: divisionOf(each).name,
      round: each.round,
      players: each.players.map((player) => divisionOf(each).players[player].name),
    })),
    message: describeGame(reconciled, results).join(' '),
  };
}
