/** A player's figures in words, the same on the player page and the command line. */
import type { PlayerStats } from '../tournament/player-stats';
import { countOf, numberText } from './phrases';

export interface Figure {
  label: string;
  value: string;
  /** What the value rests on. */
  basis: string;
}

type Rate = 'averageScore' | 'scorePerTurn' | 'bingosPerGame' | 'missedBingoRate' | 'accuracy';

const percent = (share: number): string => `${(Math.floor(share * 1000 + 1e-9) / 10).toFixed(1)}%`;

export const RATES: Record<Rate, { label: string; format: (value: number) => string }> = {
  averageScore: { label: 'Average score', format: (value) => value.toFixed(0) },
  scorePerTurn: { label: 'Score a turn', format: (value) => value.toFixed(1) },
  bingosPerGame: { label: 'Bingos a game', format: (value) => value.toFixed(2) },
  missedBingoRate: { label: 'Bingos not played', format: percent },
  // Rounded down, so that one slip among thousands never shows as 100%.
  accuracy: { label: 'Scoring accuracy', format: percent },
};

export function describeStats(stats: PlayerStats): Figure[] {
  const { games, wins, losses, ties } = stats;
  const finished = wins + losses + ties;
  const rate = (name: Rate, basis: string): Figure => {
    const value = stats[name];
    return {
      label: RATES[name].label,
      value: value === undefined ? 'Cannot tell' : RATES[name].format(value),
      basis,
    };
  };
  return [
    {
      label: 'Record',
      value: [wins, losses, ...(ties > 0 ? [ties] : [])].join('–'),
      basis: `${ties > 0 ? 'won, lost and tied' : 'won and lost'}${games > finished ? `; ${numberText(games - finished)} not played out` : ''}`,
    },
    rate('averageScore', `over ${countOf(finished, 'finished game')}`),
    rate('scorePerTurn', `over ${countOf(stats.turns, 'turn')}`),
    rate('bingosPerGame', `${numberText(stats.bingosPlayed)} played`),
    rate(
      'missedBingoRate',
      `${numberText(stats.bingosMissed)} in ${countOf(stats.turnsJudged, 'turn')} that could be judged${stats.turnsOnGuess > 0 ? `; ${numberText(stats.turnsOnGuess)} more left out until the word list is chosen` : ''}`,
    ),
    rate(
      'accuracy',
      `${numberText(stats.playsMisscored)} wrong in ${countOf(stats.playsChecked, 'checked play')}`,
    ),
    {
      label: 'Points from errors',
      value: `+${stats.pointsGained} / -${stats.pointsLost}`,
      basis: 'gained and lost',
    },
  ];
}
