/** The review's place in a game is a step: 0 is the empty board, and `turn + 1` follows a turn. */
import type { GameNode } from '../../lib/game/tree';
import { winChancesIn } from '../../lib/report/chart-data';
import { findingLabel } from '../../lib/report/finding-text';
import { moveText } from '../../lib/report/grade-text';
import { describeMove } from '../../lib/report/turn-text';
import { describeVerdict } from '../../lib/report/verdict-text';
import type { CheckedGame } from '../../lib/review/checked-game';
import { isFault } from '../../lib/review/grading/grade-scale';
import { turnGradeAt } from '../../lib/review/grading/move-quality';

/** So large that points decide only between faults that cost about the same win chance. */
const POINTS_A_GAME = 1000;

/**
 * A review opens on the first error, or else on the turn that mattered most: the costliest fault, or
 * the largest swing. Absent until the moves are graded.
 */
export function openingStep(game: CheckedGame): number | undefined {
  const error = game.findings.find(({ severity }) => severity === 'error');
  if (error) return error.turn + 1;
  if (!game.moves) return undefined;
  const chances = winChancesIn(game);
  const weights = game.turns.map((_, index) => {
    const turn = turnGradeAt(game, index);
    const swing = Math.abs((chances[index] ?? NaN) - (chances[index - 1] ?? NaN)) || 0;
    if (turn?.status !== 'graded' || !isFault(turn.grade)) return swing;
    return 1 + (turn.winChanceLost ?? 0) + turn.pointsLost / POINTS_A_GAME;
  });
  return weights.lastIndexOf(Math.max(...weights)) + 1;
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

export const triedSummary = (number: number, made?: GameNode): string =>
  `Variation, turn ${number}: ${made?.move ? moveText(made.move, made.position.rules) : (made?.unfit ?? 'to move')}`;

/** A game's results, in the order in which they arrive. */
export function announcementsOf(game?: CheckedGame): string[] {
  if (!game?.turns.length) return [];
  const { headline } = describeVerdict(game);
  return game.moves?.reviewed ? [headline, 'The moves are graded.'] : [headline];
}
