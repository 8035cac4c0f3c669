/** An event's standings and reconciled transcripts as JSON. */
import type { EventResults } from '../record/results';
import type { Pairing, ReconciledGame } from '../tournament/event-audit';
import { describeGame } from './event-text';
import type { ReconciledTranscript, Standing } from './json-types/event';
import type { DivisionStandings } from './standings-text';

export const standingsJson = (tables: DivisionStandings[]): Standing[] =>
  tables.flatMap(({ event, division, rows }) =>
    rows.map(({ rank, name, wins, losses, ties, spread, withdrawn }) => ({
      division,
      rank,
      name,
      wins,
      losses,
      ties,
      spread,
      event,
      withdrawn: withdrawn || undefined,
    })),
  );

export function reconciledJson(
  reconciled: ReconciledGame,
  results: EventResults,
): ReconciledTranscript {
  const { game, pairing, candidates, players, winnerChanges, winnerInDoubt, size, explanations } =
    reconciled;
  const divisionOf = ({ division }: Pairing): EventResults['divisions'][number] =>
    results.divisions[division];
  return {
    source: game.source,
    division: pairing ? divisionOf(pairing).name : null,
    round: pairing?.round ?? null,
    players: players.map(({ name, official = null, recorded, corrected }) => ({
      name,
      official,
      recorded,
      corrected,
    })),
    status: game.summary.status,
    winnerChanges,
    winnerInDoubt,
    spreadGap: size,
    explanations: explanations.map(({ code, player, points, alternative }) => ({
      code,
      player,
      points,
      alternative,
    })),
    candidates: candidates.map((each) => ({
      division: divisionOf(each).name,
      round: each.round,
      players: each.players.map((player) => divisionOf(each).players[player].name),
    })),
    message: describeGame(reconciled, results).join(' '),
  };
}
