/** Weighs the evidence that a transcript is a given official game. */
import type { EventResults } from '../record/results';
import { nameKey } from './aliases';
import type { EventGame } from './event-audit';
import { isPlayedOut } from './event-game';
import { hasSwappedDigits } from './explain-gap';
import type { OfficialGame } from './official-games';

/**
 * With up to 3 for each name, a match needs `ENOUGH`. So two sure names need the round or close
 * scores, and only equal scores make up for an unknown name or a wrong round.
 */
export const ENOUGH = 9;
export const SCORE_POINTS = { equal: 6, close: 4, near: 2, half: 1, unknown: 0, far: -4 };
const ROUND_POINTS = 3;
const GAME_KEY_POINTS = 20;
const OTHER_EVENT_POINTS = -3;

/** Two unrelated games come this close about once in a hundred, and this near once in fifteen. */
const [CLOSE, NEAR] = [10, 30];
const EVENT_MILLISECONDS = 60 * 24 * 60 * 60 * 1000;

/** `scores` are in the transcript's order. */
export function scorePoints(game: EventGame, scores: readonly number[] | undefined): number {
  if (!scores) return SCORE_POINTS.unknown;
  const { players } = game.summary;
  const gapTo = (side: number, score: number): number => {
    const { recorded, corrected } = players[side];
    const ending = game.sides[side].unscoredPoints;
    return Math.min(
      Math.abs(score - recorded),
      Math.abs(score - corrected),
      Math.abs(score - corrected - ending),
    );
  };
  const [a, b] = [gapTo(0, scores[0]), gapTo(1, scores[1])];
  const [least, most] = [Math.min(a, b), Math.max(a, b)];
  if (most === 0) return SCORE_POINTS.equal;
  if (a + b <= CLOSE || (least === 0 && most <= NEAR)) return SCORE_POINTS.close;
  if (gapTo(0, scores[1]) + gapTo(1, scores[0]) === 0) return SCORE_POINTS.close;
  if (least === 0 && players.some(({ recorded }, side) => hasSwappedDigits(recorded, scores[side])))
    return SCORE_POINTS.close;
  if (a + b <= NEAR) return SCORE_POINTS.near;
  if (least === 0 || (least <= CLOSE && most <= 2 * NEAR)) return SCORE_POINTS.half;
  const couldGoOn =
    !isPlayedOut(game) && players.every(({ recorded }, side) => recorded <= scores[side] + NEAR);
  return couldGoOn ? SCORE_POINTS.unknown : SCORE_POINTS.far;
}

/** For what a transcript says of itself: its site's key, round, division and date. */
export function labelPoints(
  game: EventGame,
  official: OfficialGame,
  { divisions, date }: EventResults,
): number {
  let points = 0;
  if (game.gameKey && official.gameKey) {
    if (game.gameKey === official.gameKey) return GAME_KEY_POINTS;
    if (siteOf(game.gameKey) === siteOf(official.gameKey)) points += 2 * OTHER_EVENT_POINTS;
  }
  if (game.round) points += game.round === official.round ? ROUND_POINTS : -ROUND_POINTS;
  if (game.division) {
    const key = nameKey(game.division);
    const named = divisions.findIndex(({ name }) => nameKey(name) === key);
    if (named >= 0 && named !== official.division) points += OTHER_EVENT_POINTS;
  }
  const played = game.summary.date;
  if (date && played && Math.abs(Date.parse(date) - Date.parse(played)) > EVENT_MILLISECONDS)
    points += OTHER_EVENT_POINTS;
  return points;
}

const siteOf = (gameKey: string): string => gameKey.split(':')[0];
