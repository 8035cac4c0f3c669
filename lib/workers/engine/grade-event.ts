/** Grades an event's matched games, for a page. */
import {
  eventQuality,
  type SeatedPlayer,
  type EntrantQuality,
} from '../../tournament/quality-stats';
import { gradeGames, type GradedGame, type Grading, type GradingOptions } from './grades-client';

export const gradeEntrants = (
  entrants: SeatedPlayer[],
  options: GradingOptions<GradedGame>,
): Promise<Grading<GradedGame>> =>
  gradeGames([...new Set(entrants.flatMap(({ seats }) => seats.map(({ id }) => id)))], options);

export const qualityRows = (entrants: SeatedPlayer[], games: GradedGame[]): EntrantQuality[] =>
  eventQuality(entrants, new Map(games.map(({ entry, grades }) => [entry.id, grades])));

/** Grades nothing itself, and is empty unless every game has been graded. */
export async function storedQuality(entrants: SeatedPlayer[]): Promise<EntrantQuality[]> {
  const { games, total } = await gradeEntrants(entrants, { limit: 0 });
  return games.length === total ? qualityRows(entrants, games) : [];
}
