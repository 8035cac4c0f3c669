/** How a player's figures move over time. */
import { aliasResolver, nameKey, type Aliases } from './aliases';
import type { GameSummary } from './game-summary';
import { noStats, withSummary, type PlayerStats } from './player-stats';

export interface Period<Stats> {
  /** Counts the player's games in order, from 1. */
  firstGame: number;
  lastGame: number;
  /** Of the last game, where it has one. */
  date?: string;
  stats: Stats;
}

const MOST_PERIODS = 24;

/** Indexes of a player's games, and of the player in each. Undated games come first, in the order given. */
export function gamesOfPlayer(
  games: readonly GameSummary[],
  name: string,
  aliases: Aliases = {},
): { game: number; player: number }[] {
  const resolve = aliasResolver(aliases);
  const key = nameKey(resolve(name));
  const dateOf = ({ game }: { game: number }): string => games[game].date ?? '';
  return games
    .flatMap(({ players }, game) =>
      players.flatMap(({ name }, player) =>
        nameKey(resolve(name)) === key ? { game, player } : [],
      ),
    )
    .sort((a, b) => (dateOf(a) < dateOf(b) ? -1 : dateOf(a) > dateOf(b) ? 1 : 0));
}

/** Splits games, in order, into equal runs. */
export function periodsOf<Game extends { date?: string }, Stats>(
  games: readonly Game[],
  statsOver: (run: Game[]) => Stats,
): Period<Stats>[] {
  const count = Math.min(games.length, MOST_PERIODS);
  return Array.from({ length: count }, (_, period) => {
    const [start, end] = [period, period + 1].map((edge) =>
      Math.floor((edge * games.length) / count),
    );
    const stats = statsOver(games.slice(start, end));
    return { firstGame: start + 1, lastGame: end, date: games[end - 1].date, stats };
  });
}

export function playerHistory(
  games: readonly GameSummary[],
  name: string,
  aliases: Aliases = {},
): Period<PlayerStats>[] {
  const own = gamesOfPlayer(games, name, aliases).map(({ game, player }) => ({
    player: games[game].players[player],
    date: games[game].date,
  }));
  return periodsOf(own, (run) =>
    run.map(({ player }) => player).reduce(withSummary, noStats(name)),
  );
}
