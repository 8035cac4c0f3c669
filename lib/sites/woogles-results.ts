/** The official results of a Woogles tournament. */
import { LIMITS } from '../record/limits';
import type { Division, Entrant, EventResults, RoundEntry } from '../record/results';
import { SiteClient, type ClientOptions } from './client';
import { failureOf, oneLine, SiteError, type SiteFailure } from './failure';
import type { ListPage } from './recognise';
import { WooglesApi, type TournamentDivision } from './woogles-api';
import { tournamentId } from './woogles-lists';

type Pairing = TournamentDivision['pairing_map'][string];

const OUTCOMES: Partial<Record<string, 'win' | 'tie' | 'loss'>> = {
  WIN: 'win',
  BYE: 'win',
  FORFEIT_WIN: 'win',
  DRAW: 'tie',
  LOSS: 'loss',
  FORFEIT_LOSS: 'loss',
  ELIMINATED: 'loss',
};

export async function fetchTournamentResults(
  page: ListPage,
  options: ClientOptions,
): Promise<{ results: EventResults } | { failure: SiteFailure }> {
  try {
    const api = new WooglesApi(new SiteClient(options), page.url);
    const id = await tournamentId(page.id, api);
    const reply = await api.call('GetTournament', { id });
    const divisions = Object.entries(reply.divisions)
      .map(([name, division]) => divisionOf(name, division, page.url))
      .filter(({ players }) => players.length > 0)
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    if (divisions.length === 0) throw new SiteError('no-results', page.url);
    const name = oneLine(await api.tournamentName(id)) || undefined;
    return { results: { format: 'woogles', source: page.url, name, divisions, diagnostics: [] } };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

function divisionOf(name: string, division: TournamentDivision, url: string): Division {
  const players = (division.players?.persons ?? []).map(({ id, rating, suspended }): Entrant => {
    const username = id.slice(id.indexOf(':') + 1);
    return { name: oneLine(username), rating, rounds: [], ...(suspended && { withdrawn: true }) };
  });
  for (const pairing of Object.values(division.pairing_map)) {
    // Later rounds are paired ahead, with their byes already given.
    if (pairing.players.length === 0 || pairing.round > division.current_round) continue;
    const fits = pairing.players.length === 2 && pairing.players.every((at) => players[at]);
    const size = players.length * pairing.round;
    if (!fits || pairing.round >= LIMITS.rounds || size > LIMITS.resultEntries)
      throw new SiteError('malformed', url);
    pairing.players.forEach((player, side) => {
      const { rounds } = players[player];
      while (rounds.length < pairing.round) rounds.push({ kind: 'none' });
      rounds[pairing.round] = entryOf(pairing, side, division.controls?.suspended_spread ?? 0);
    });
  }
  const cap = division.controls?.spread_cap;
  return { name: oneLine(name), players, spreadCaps: cap ? [cap] : undefined };
}

function entryOf({ players, games, outcomes }: Pairing, side: number, forfeit: number): RoundEntry {
  const [own, other] = [side, 1 - side].map((at) =>
    games.reduce((sum, { scores }) => sum + (scores[at] ?? 0), 0),
  );
  const outcome = OUTCOMES[outcomes[side]];
  if (outcomes[side] === 'VOID') return { kind: 'bye', spread: 0 };
  const isAlone = players[0] === players[1];
  if (outcome && (isAlone || outcomes[side].startsWith('FORFEIT'))) {
    const gap = Math.abs(own - other);
    const bothForfeited = outcomes.every((each) => each === 'FORFEIT_LOSS') && forfeit !== 0;
    const spread = bothForfeited ? forfeit : outcome === 'loss' ? 0 - gap : gap;
    // A game lost by leaving it was still played, and has a transcript.
    if (isAlone || bothForfeited || !games[0]?.id) return { kind: 'bye', outcome, spread };
  }
  if (isAlone) return { kind: 'none' };
  return {
    kind: 'game',
    opponent: players[1 - side],
    started: side === 0,
    ...(outcome && { score: own, outcome }),
    ...(games.length === 1 && games[0].id && { gameKey: `woogles:${games[0].id}` }),
  };
}
