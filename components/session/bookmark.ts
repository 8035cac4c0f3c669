/** The step from which the user went to look up a rule, so that Back returns to it. */
import type { CheckedGame } from '../../lib/review/checked-game';

let bookmark: { turns: CheckedGame['turns']; step: number } | undefined;

export function leaveBookmark({ turns }: CheckedGame, step: number): void {
  bookmark = { turns, step };
}

export const bookmarkIn = (game?: CheckedGame): number | undefined =>
  bookmark?.turns === game?.turns ? bookmark?.step : undefined;

/** A bookmark serves once. */
export function takeBookmark(game?: CheckedGame): number | undefined {
  const step = bookmarkIn(game);
  bookmark = undefined;
  return step;
}
