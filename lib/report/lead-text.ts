/** The shape of a game's chart in words, for those who cannot see it. */
import type { CheckedGame } from '../review/checked-game';
import { leadOf } from '../game/position';

export function describeLead({ turns, transcript: { players } }: CheckedGame): string {
  const leads = players.map((_, player) =>
    turns.map(({ correctedTotals }) => leadOf(correctedTotals, player)),
  );
  const peaks = players.map(({ name }, player) => {
    const most = Math.max(0, ...leads[player]);
    if (most === 0) return `${name} never led.`;
    return `${name} led by at most ${most}, after turn ${leads[player].indexOf(most) + 1}.`;
  });
  const leaders = turns
    .map((_, turn) => leads.findIndex((lead) => lead[turn] > 0))
    .filter((leader) => leader >= 0);
  const changes = leaders.filter((leader, at) => at > 0 && leader !== leaders[at - 1]).length;
  if (changes > 0)
    peaks.push(`The lead changed hands ${changes === 1 ? 'once' : `${changes} times`}.`);
  return peaks.join(' ');
}
