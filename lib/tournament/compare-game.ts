/** Sets one transcript beside its result, and says how much the difference proves. */
import type { EventResults } from '../record/results';
import type { EventGame, Explanation, ReconciledGame } from './event-audit';
import { isPlayedOut } from './event-game';
import { CHALLENGE_STEP, explainGap, isOffBoard, OVERTIME_STEP } from './explain-gap';
import type { Match } from './match-games';
import { officialGameAt } from './official-games';

const spreadOf = ([a, b]: readonly number[]): number => a - b;
const sameWinner = (a: readonly number[], b: readonly number[]): boolean =>
  Math.sign(spreadOf(a)) === Math.sign(spreadOf(b));

export function compareGame(
  game: EventGame,
  { pairing, candidates }: Match,
  results: EventResults,
): ReconciledGame {
  const official = pairing && officialGameAt(results, pairing);
  const scores = official?.scores;
  const players = game.summary.players.map(({ name, recorded, corrected }, side) => ({
    name: pairing ? results.divisions[pairing.division].players[pairing.players[side]].name : name,
    official: scores?.[side],
    recorded,
    corrected,
  }));
  const explanations = scores ? explainGap(game, scores) : [];
  const compared: ReconciledGame = {
    game,
    pairing,
    candidates,
    players,
    winnerChanges: false,
    size: 0,
    explanations,
  };
  if (!scores || official.awarded || !isPlayedOut(game)) return compared;

  const corrected = players.map((player) => player.corrected);
  compared.size = Math.abs(spreadOf(corrected) - spreadOf(scores));
  const differs = !sameWinner(corrected, scores);
  if (!game.fullyChecked)
    return { ...compared, winnerInDoubt: differs ? 'not-checked' : undefined };

  const counted = withPoints(corrected, explanations, ({ points = 0, ...part }) =>
    isOffBoard(part) && !part.alternative ? points : 0,
  );
  if (sameWinner(counted, scores))
    return { ...compared, counted, winnerInDoubt: differs ? 'off-board-points' : undefined };
  // The winner would change only if points that are a guess were really given.
  const isGuess = !differs && explanations.every(({ code }) => code !== 'transcript-slip');
  if (isGuess) return compared;
  if (!differs || sameWinner(withPoints(counted, explanations, hiddenOffBoardPoints), scores))
    return { ...compared, winnerInDoubt: 'off-board-points' };
  return { ...compared, counted, winnerChanges: true };
}

function withPoints(
  totals: readonly number[],
  explanations: readonly Explanation[],
  pointsOf: (part: Explanation) => number,
): number[] {
  return totals.map((total, side) =>
    explanations.reduce((sum, part) => (part.player === side ? sum + pointsOf(part) : sum), total),
  );
}

/** An odd gap may be overtime or a bonus together with a small slip. */
function hiddenOffBoardPoints({ code, points = 0 }: Explanation): number {
  return code === 'unexplained'
    ? points - (points % (points < 0 ? OVERTIME_STEP : CHALLENGE_STEP))
    : 0;
}
