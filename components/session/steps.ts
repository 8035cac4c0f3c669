/** The review's place in a game is a step: 0 is the empty board, and `turn + 1` follows a turn. */
import { findingLabel } from '../../lib/report/finding-text';
import { describeMove } from '../../lib/report/turn-text';
import { describeVerdict } from '../../lib/report/verdict-text';
import type { CheckedGame } from '../../lib/review/checked-game';

/** A review opens on the first error, or else on the final position. */
export function openingStep({ findings, turns }: CheckedGame): number {
  const error = findings.find(({ severity }) => severity === 'error');
  return error ? error.turn + 1 : turns.length;
}

/** The step after the next of `turns`, which are in order. From the last it goes round again. */
export const nextStep = (turns: number[], step: number): number =>
  (turns.find((turn) => turn >= step) ?? turns[0]) + 1;

/** What the chart shows at a step, in words. */
export function stepSummary(game: CheckedGame, step: number): string {
  if (step === 0) return 'Start of the game';
  const turn = game.turns[step - 1];
  const { players } = game.transcript;
  const totals = players.map(({ name }, player) => {
    const [corrected, recorded] = [turn.correctedTotals[player], turn.recordedTotals[player]];
    return `${name} ${corrected}${recorded === corrected ? '' : ` (recorded ${recorded})`}`;
  });
  const findings = game.findings.filter((finding) => finding.turn === step - 1);
  return [
    `Turn ${step}, ${players[turn.event.player]?.name}: ${describeMove(turn, game)}`,
    ...findings.map((finding) => findingLabel(finding, game)),
    totals.join(', '),
  ].join('. ');
}

/** A game's results, in the order in which they arrive. */
export function announcementsOf(game?: CheckedGame): string[] {
  if (!game?.turns.length) return [];
  const { headline } = describeVerdict(game);
  return game.moves?.reviewed ? [headline, 'The moves are graded.'] : [headline];
}
