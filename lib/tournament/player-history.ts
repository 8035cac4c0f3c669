/** How a player's figures move over time. */
import { aliasResolver, nameKey, type Aliases } from './aliases';
import type { GameSummary } from './game-summary';
import { addToTally, emptyTally, statsOf, type PlayerStats } from './player-stats';

export interface Period {
  /** Counts the player's games in order, from 1. */
  firstGame: number;
  lastGame: number;
  /** Of the last game, where it has one. */
  date?: string;
  stats: PlayerStats;
}

const MOST_PERIODS = 24;

/** Splits a player's games into equal runs. Undated games come first, in the order given. */
export function playerHistory(
  games: readonly GameSummary[],
  name: string,
  aliases: Aliases = {},
): Period[] {
  const resolve = aliasResolver(aliases);
  const key = nameKey(resolve(name));
  const own = games
    .flatMap(({ players, date }) =>
      players
        .filter((player) => nameKey(resolve(player.name)) === key)
        .map((player) => ({ player, date })),
    )
    .sort(({ date: a = '' }, { date: b = '' }) => (a < b ? -1 : a > b ? 1 : 0));
  const count = Math.min(own.length, MOST_PERIODS);
  return Array.from({ length: count }, (_, period) => {
    const [start, end] = [period, period + 1].map((edge) =>
      Math.floor((edge * own.length) / count),
    );
    const tally = emptyTally(name);
    for (const { player } of own.slice(start, end)) addToTally(tally, player);
    return { firstGame: start + 1, lastGame: end, date: own[end - 1].date, stats: statsOf(tally) };
  });
}
