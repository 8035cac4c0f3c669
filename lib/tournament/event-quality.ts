/** The engine's view of each player in an event. It has no bearing on the audit. */
import type { EventAudit } from './event-audit';
import { countedGames } from './event-highlights';
import type { GameGrades } from './game-grades';
import { qualityOver, type QualityStats } from './quality-stats';

export interface SeatedPlayer {
  name: string;
  division: string;
  /** Their matched transcripts, and which player they are in each. */
  seats: { id: string; player: number }[];
}

export interface EntrantQuality extends QualityStats {
  name: string;
  division: string;
  transcripts: number;
  /** Transcripts that the engine has not yet looked at. */
  waiting: number;
}

/** Everyone in the results, with or without transcripts. */
export function entrantsOf(audit: EventAudit): SeatedPlayer[] {
  const divisions = audit.official.divisions.map(({ name: division, players }) =>
    players.map(({ name, placeholder }): SeatedPlayer | undefined =>
      placeholder ? undefined : { name, division, seats: [] },
    ),
  );
  for (const { game, pairing } of countedGames(audit)) {
    pairing?.players.forEach((entrant, player) =>
      divisions[pairing.division][entrant]?.seats.push({ id: game.id, player }),
    );
  }
  return divisions.flat().filter((entrant) => entrant !== undefined);
}

/** The fewest points lost a turn come first, and players with no graded turn last. */
export function eventQuality(
  entrants: readonly SeatedPlayer[],
  gradesById: ReadonlyMap<string, GameGrades>,
): EntrantQuality[] {
  const rows = entrants.map(({ name, division, seats }) => {
    const sides = seats.flatMap(({ id, player }) => {
      const grades = gradesById.get(id);
      return grades ? { grades, player } : [];
    });
    const transcripts = seats.length;
    return {
      name,
      division,
      transcripts,
      waiting: transcripts - sides.length,
      ...qualityOver(sides),
    };
  });
  const lossOf = (row: EntrantQuality): number => row.pointsLostPerTurn ?? Number.MAX_VALUE;
  return rows.sort((a, b) => lossOf(a) - lossOf(b) || b.transcripts - a.transcripts);
}
