/** Which grades still await a deep look, and which of them should have it first. */
import type { CheckedGame } from '../checked-game';
import { mainLine } from '../main-line';
import { isFault } from './grade-scale';
import { isEndgame } from './solve-turn';
import { isProvisional, turnGradeAt } from './move-quality';
import { pendingEndgames } from './recorded-turns';
import { turnsToSimulate } from './simulate-turn';

/** The turns that the record is sure of, and that the engine can do more with than glance. */
export function turnsToDeepen(game: CheckedGame): number[] {
  const [line, pending] = [mainLine(game), pendingEndgames(game)];
  const simulated = turnsToSimulate(game);
  return [...game.turns.keys()].filter((index) => {
    const isSure = turnGradeAt(game, index)?.status === 'graded' || pending.includes(index);
    return simulated.includes(index) || (isSure && isEndgame(line[index].position));
  });
}

export const provisionalTurns = (game: CheckedGame): number[] =>
  [...game.turns.keys()].filter((index) => isProvisional(game, index));

/** The turn in view, then faults from the costliest down, then turns with no grade, then the rest. */
export function nextToDeepen(game: CheckedGame, inView?: number): number | undefined {
  const urgency = (index: number): number => {
    const turn = turnGradeAt(game, index);
    if (index === inView) return Number.MAX_VALUE;
    if (turn?.status !== 'graded') return 1;
    return isFault(turn.grade) || turn.bingo === 'missed' ? 2 + turn.pointsLost : 0;
  };
  return provisionalTurns(game).sort((a, b) => urgency(b) - urgency(a))[0];
}
