/** Short ways to make an event's results and transcripts in a test. */
import { NO_COUNTS } from '../../lib/tournament/game-summary';

/** Each row is `[round, name, score, name, score]`. */
export function resultsOf(rows, extra = {}) {
  const names = [...new Set(rows.flatMap(([, a, , b]) => [a, b]))];
  const length = Math.max(...rows.map(([round]) => round));
  const players = names.map((name) => ({
    name,
    rounds: Array.from({ length }, () => ({ kind: 'none' })),
  }));
  for (const [round, a, aScore, b, bScore, gameKey] of rows) {
    const [first, second] = [names.indexOf(a), names.indexOf(b)];
    players[first].rounds[round - 1] = { kind: 'game', opponent: second, score: aScore, gameKey };
    players[second].rounds[round - 1] = { kind: 'game', opponent: first, score: bScore, gameKey };
  }
  return { format: 'tsh', divisions: [{ name: 'A', players }], diagnostics: [], ...extra };
}

let made = 0;

/** A score is a number, or `[recorded, corrected]`. Each transcript has plays of its own. */
export function transcriptOf(
  a,
  aScore,
  b,
  bScore,
  { finished = true, date, sides = [], ...extra } = {},
) {
  const id = `game${++made}.gcg`;
  const players = [
    [a, aScore],
    [b, bScore],
  ].map(([name, score]) => {
    const [recorded, corrected = recorded] = [score].flat();
    return { ...NO_COUNTS, name, recorded, corrected, result: finished ? 'win' : undefined };
  });
  const none = { challengePoints: 0, overtimePoints: 0, rackPoints: 0, unscoredPoints: 0 };
  return {
    id,
    source: id,
    summary: { players, status: 'correct', finished, winnerChanges: false, findings: {}, date },
    highPlays: [],
    sides: players.map(({ name }, side) => ({ nickname: name, ...none, ...sides[side] })),
    plays: `A${made}:10 B${made}:20`,
    fullyChecked: true,
    ...extra,
  };
}
