/** Errors that rest on an uncertain placement, and what rests on them. */
import type { CheckedGame } from './checked-game';

export const doubtedErrors = ({ findings }: CheckedGame): CheckedGame['findings'] =>
  findings.filter(({ severity, uncertain }) => severity === 'error' && uncertain);

/** Whether the corrected leader could be caught if some uncertain errors, or a bonus, are none. */
export function isChangeInDoubt(game: CheckedGame): boolean {
  const { corrected, ifBonusesWereSlips } = game.verdict;
  const [leader] = corrected.leaders;
  const totals = [...corrected.totals];
  for (const finding of doubtedErrors(game)) {
    if (!('correct' in finding)) continue;
    const undone = finding.recorded - finding.correct;
    if (corrected.leaders.length > 1) return true;
    if (undone < 0 === (finding.player === leader)) totals[finding.player] += undone;
  }
  const isCaught = totals.some(
    (total, player) => !corrected.leaders.includes(player) && total >= totals[leader],
  );
  return isCaught || ifBonusesWereSlips !== undefined;
}
