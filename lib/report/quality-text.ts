/** The engine's figures for a player over many games, in words. */
import type { QualityStats } from '../tournament/quality-stats';
import { onGuessText } from './grade-text';
import { countOf, numberText } from './phrases';
import type { Figure } from './stats-text';

export type QualityRate = 'pointsLostPerTurn' | 'winChanceLostPerGame' | 'bestMoveRate';

export const shareText = (share: number, places = 0): string => `${(share * 100).toFixed(places)}%`;

export const QUALITY_RATES: Record<
  QualityRate,
  { label: string; format: (value: number) => string }
> = {
  pointsLostPerTurn: { label: 'Points lost a turn', format: (value) => value.toFixed(1) },
  winChanceLostPerGame: { label: 'Win chance lost a game', format: (value) => shareText(value, 1) },
  bestMoveRate: { label: 'Best move found', format: shareText },
};

export const QUALITY_NOTE =
  "This is the engine's opinion, not a check of the scores. Each move is set against the best by score and tiles kept; defence is not weighed.";

export const BINGO_NOTE = 'A bingo not played counts as missed only if the move made was worse.';

export const COVERAGE_NOTE =
  "A game counts only if at least half of the player's turns can be graded.";

export const NOTHING_GRADED =
  "Too few turns could be graded. The engine needs the player's full racks, and a word list in the language of the games.";

/** Empty unless some games' tiles have no leave values. */
export const byScoreNote = (games: number): string =>
  games > 0 ? `In ${countOf(games, 'game')}, moves are ranked by score alone.` : '';

/** Empty unless a guessed word list keeps some turns out of these players' figures. */
export function onGuessNote(players: readonly QualityStats[]): string {
  const turns = players.reduce((sum, { turnsOnGuess }) => sum + turnsOnGuess, 0);
  return turns > 0 ? `${onGuessText(turns)}.` : '';
}

export function describeQualityStats(stats: QualityStats): Figure[] {
  const { turnsGraded, turnsUngraded, bingosMissed, bingosPassedUp, bingosUngraded } = stats;
  const unplayed = bingosMissed + bingosPassedUp + bingosUngraded;
  const figure = (label: string, value: string | false, ...basis: (string | false)[]): Figure => ({
    label,
    value: value || 'Cannot tell',
    basis: basis.filter(Boolean).join('; '),
  });
  const rate = (name: QualityRate, ...basis: (string | false)[]): Figure => {
    const [value, { label, format }] = [stats[name], QUALITY_RATES[name]];
    return figure(label, value !== undefined && format(value), ...basis);
  };
  return [
    rate(
      'pointsLostPerTurn',
      `over ${countOf(turnsGraded, 'graded turn')}`,
      turnsUngraded > 0 && `${numberText(turnsUngraded)} not graded`,
      stats.turnsOnGuess > 0 && onGuessText(stats.turnsOnGuess),
    ),
    rate(
      'winChanceLostPerGame',
      `over ${countOf(stats.gamesWithWinChances, 'game')}`,
      stats.gamesUngraded > 0 && `${numberText(stats.gamesUngraded)} not graded`,
    ),
    rate('bestMoveRate', `on ${countOf(stats.grades.best, 'turn')}`),
    figure(
      'Bingos missed',
      turnsGraded > 0 && numberText(bingosMissed),
      unplayed > 0 && `of ${numberText(unplayed)} playable and not played`,
      unplayed === 0 && turnsGraded > 0 && 'and none passed up',
      bingosPassedUp > 0 && `${numberText(bingosPassedUp)} rightly passed up`,
      bingosUngraded > 0 && `${numberText(bingosUngraded)} not graded`,
    ),
  ];
}
