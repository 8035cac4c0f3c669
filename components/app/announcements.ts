import { describeVerdict } from '../../lib/report/verdict-text';
import type { CheckedGame } from '../../lib/review/checked-game';

/** A game's results, in the order in which they arrive. */
export function announcementsOf(game?: CheckedGame): string[] {
  if (!game?.turns.length) return [];
  const { headline } = describeVerdict(game);
  return game.moves?.reviewed ? [headline, 'The moves are graded.'] : [headline];
}
