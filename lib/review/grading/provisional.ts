/** Which grades still await a deep look, and which of them should have it first. */
import type { CheckedGame } from '../checked-game';
import { mainLine } from '../main-line';
import { isFault } from './grade-scale';
import { solvingLimits } from './solve-turn';
import { isProvisional, turnGradeAt } from './move-quality';
import { pendingEndgames } from './recorded-turns';
import { turnsToSimulate } from './simulate-turn';

/** The turns that the record is sure of, and that the engine can do more with than glance. */
export function turnsToDeepen(game: CheckedGame): number[] {
  const [line, pending] = [mainLine(game), pendingEndgames(game)];
  const simulated = turnsToSimulate(game);
  return [...game.turns.keys()].filter((index) => {
    const isSure = turnGradeAt(game, index)?.status === 'graded' || pending.includes(index);
    const isSolvable = solvingLimits(line[index].position, { endgame: {}, preEndgame: {} });
    return simulated.includes(index) || (isSure && isSolvable);
  });
}

export const provisionalTurns = (game: CheckedGame): number[] =>
  [...game.turns.keys()].filter((index) => isProvisional(game, index));

/** The turn in view, then faults from the costliest down, then the endgame, then the rest. */
export function deepeningOrder(game: CheckedGame, inView?: number): number[] {
  const urgency = (index: number): number => {
    const turn = turnGradeAt(game, index);
    if (index === inView) return Number.MAX_VALUE;
    // From the last turn back, since each search helps with the one before.
    if (turn?.status !== 'graded') return 1 + index / game.turns.length;
    return isFault(turn.grade) || turn.bingo === 'missed' ? 2 + turn.pointsLost : 0;
  };
  return provisionalTurns(game).sort((a, b) => urgency(b) - urgency(a));
}
