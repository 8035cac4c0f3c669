/** What is worth showing of an audited event. */
import type { EventAudit, HighPlay, ReconciledGame } from './event-audit';
import { byTrust } from './event-game';
import { pairingKey, surveyResults } from './official-games';
import { PlayerTable, type PlayerStats } from './player-stats';
import { standingsOf, type RankedPlayer } from './standings';

const HIGHS_SHOWN = 10;

export const isUnmatched = ({ pairing, leftOut }: ReconciledGame): boolean => !pairing && !leftOut;

/** Whether there is anything to tell a director of the game. */
export const needsAttention = (game: ReconciledGame): boolean =>
  !game.leftOut &&
  (!game.pairing || game.explanations.length > 0 || game.game.summary.status === 'errors');

/** Changed winners, then doubtful ones, each by size; then whatever else needs attention. */
export function worstFirst(games: readonly ReconciledGame[]): ReconciledGame[] {
  const gravity = ({ winnerChanges, winnerInDoubt }: ReconciledGame): number =>
    winnerChanges ? 2 : winnerInDoubt ? 1 : 0;
  return games.toSorted(
    (a, b) =>
      gravity(b) - gravity(a) ||
      b.size - a.size ||
      Number(needsAttention(b)) - Number(needsAttention(a)),
  );
}

interface ComparedStanding {
  official: RankedPlayer;
  corrected: RankedPlayer;
  /** Places that the player would gain; negative for places lost. */
  moved: number;
}

/** In the official order. */
export function compareStandings(
  { official, corrected }: Pick<EventAudit, 'official' | 'corrected'>,
  division: number,
  afterRound?: number,
): ComparedStanding[] {
  const after = new Map(
    standingsOf(corrected, division, afterRound).map((row) => [row.player, row]),
  );
  return standingsOf(official, division, afterRound).map((before) => {
    const row = after.get(before.player) ?? before;
    return { official: before, corrected: row, moved: before.rank - row.rank };
  });
}

export const playersMoved = (audit: EventAudit): number =>
  audit.official.divisions
    .flatMap((_, division) => compareStandings(audit, division))
    .filter(({ moved }) => moved !== 0).length;

/** One transcript for each game. Beside matched ones, an unmatched one may be another event's. */
export function distinctGames({ games }: EventAudit): ReconciledGame[] {
  const best = new Map<string, ReconciledGame>();
  for (const game of games) {
    if (!game.pairing) continue;
    const other = best.get(pairingKey(game.pairing));
    if (!other || byTrust(game.game, other.game) < 0) best.set(pairingKey(game.pairing), game);
  }
  return [...best.values()];
}

/** Those that players' figures rest on. */
export const countedGames = (audit: EventAudit): ReconciledGame[] =>
  distinctGames(audit).filter(({ game }) => !game.isInPlay);

interface HighGame {
  name: string;
  opponent: string;
  division: number;
  round: number;
  score: number;
  opponentScore: number;
  /** Of its transcript, where there is one. */
  id?: string;
}

/** By the official scores, so that games without a transcript count too. */
export function highGames(audit: EventAudit): HighGame[] {
  const ids = new Map(
    distinctGames(audit).map(({ pairing, game }) => [pairing && pairingKey(pairing), game.id]),
  );
  return surveyResults(audit.official)
    .games.flatMap(({ scores, ...pairing }) =>
      (scores ?? []).map((score, side) => ({
        pairing,
        side,
        score,
        opponentScore: scores?.[1 - side] ?? 0,
      })),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, HIGHS_SHOWN)
    .map(({ pairing, side, ...scores }) => {
      const { division, round, players } = pairing;
      const names = players.map(
        (player) => audit.official.divisions[division].players[player].name,
      );
      return {
        name: names[side],
        opponent: names[1 - side],
        division,
        round,
        ...scores,
        id: ids.get(pairingKey(pairing)),
      };
    });
}

interface EventPlay extends HighPlay {
  name: string;
  round?: number;
  /** Of its transcript. */
  id: string;
}

export function highPlays(audit: EventAudit): EventPlay[] {
  return countedGames(audit)
    .flatMap(({ game, players, pairing }) =>
      game.highPlays.map((play) => ({
        ...play,
        name: players[play.player].name,
        round: pairing?.round,
        id: game.id,
      })),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, HIGHS_SHOWN);
}

/** Bingos and scoring accuracy over the matched games, under the names in the results. */
export function playerFigures(audit: EventAudit): PlayerStats[] {
  const table = new PlayerTable();
  for (const { game, players } of countedGames(audit)) {
    const named = game.summary.players.map((player, side) => ({
      ...player,
      name: players[side].name,
    }));
    table.add({ ...game.summary, players: named });
  }
  return table.all();
}
