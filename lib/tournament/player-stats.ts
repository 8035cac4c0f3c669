/** A player's figures over many games, for the player page and `rackback stats` alike. */
import { aliasResolver, nameKey, type Aliases } from './aliases';
import { NO_COUNTS, type GameSummary, type PlayerCounts, type PlayerSummary } from './game-summary';

interface PlayerTally extends PlayerCounts {
  name: string;
  games: number;
  /** Over the games that were played to their end, as is `finalPoints`. */
  wins: number;
  ties: number;
  losses: number;
  finalPoints: number;
}

/** A rate is absent, not 0, when there was nothing to measure. */
export interface PlayerStats extends PlayerTally {
  averageScore?: number;
  scorePerTurn?: number;
  bingosPerGame?: number;
  /** Missed bingos for each turn that could be judged. */
  missedBingoRate?: number;
  /** The share of checked plays that were scored rightly. */
  accuracy?: number;
}

const COUNTS = Object.keys(NO_COUNTS) as (keyof PlayerCounts)[];

export function emptyTally(name: string): PlayerTally {
  return { name, games: 0, wins: 0, ties: 0, losses: 0, finalPoints: 0, ...NO_COUNTS };
}

export function addToTally(tally: PlayerTally, player: PlayerSummary): void {
  tally.games++;
  for (const count of COUNTS) tally[count] += player[count];
  if (!player.result) return;
  tally[({ win: 'wins', tie: 'ties', loss: 'losses' } as const)[player.result]]++;
  tally.finalPoints += player.corrected;
}

export const ratio = (part: number, whole: number): number | undefined =>
  whole > 0 ? part / whole : undefined;

export function statsOf(tally: PlayerTally): PlayerStats {
  return {
    ...tally,
    averageScore: ratio(tally.finalPoints, tally.wins + tally.ties + tally.losses),
    scorePerTurn: ratio(tally.turnPoints, tally.turns),
    bingosPerGame: ratio(tally.bingosPlayed, tally.games),
    missedBingoRate: ratio(tally.bingosMissed, tally.turnsJudged),
    accuracy: ratio(tally.playsChecked - tally.playsMisscored, tally.playsChecked),
  };
}

/** Tallies games one at a time, so that a stream of them takes no memory. */
export class PlayerTable {
  private readonly tallies = new Map<string, PlayerTally>();
  private readonly resolve: (name: string) => string;

  constructor(aliases: Aliases = {}) {
    this.resolve = aliasResolver(aliases);
  }

  add({ players }: GameSummary): void {
    for (const player of players) {
      const name = this.resolve(player.name);
      const tally = this.tallies.get(nameKey(name)) ?? emptyTally(name);
      this.tallies.set(nameKey(name), tally);
      addToTally(tally, player);
    }
  }

  find(name: string): PlayerStats | undefined {
    const tally = this.tallies.get(nameKey(this.resolve(name)));
    return tally && statsOf(tally);
  }

  /** Those with the most games first. */
  all(): PlayerStats[] {
    return [...this.tallies.values()]
      .map(statsOf)
      .sort((a, b) => b.games - a.games || a.name.localeCompare(b.name, 'en'));
  }
}
