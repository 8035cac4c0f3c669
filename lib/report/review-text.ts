/** What the review's page says around the engine's grades. */
import type { CheckedGame } from '../review/checked-game';
import type { Method, TurnGrade } from '../review/grading/graded-moves';
import { isGradeOnGuess } from '../review/grading/move-quality';
import { winChancesIn } from './chart-data';
import { chanceText, METHOD_TEXTS, onGuessText } from './grade-text';
import { countOf } from './phrases';

/** Whose chance is the better after a step, and what it is. */
export function describeWinChance(game: CheckedGame, step: number): string {
  const chance = winChancesIn(game)[step - 1];
  if (chance === undefined) return 'No win chance here';
  const { name } = game.transcript.players[chance < 0.5 ? 1 : 0];
  return `Win chance: ${name} ${chanceText(Math.max(chance, 1 - chance))}`;
}

/** How a turn's moves were ranked, and how sure that is. `ranking` is the game's. */
export function describeMethod(turn: TurnGrade, ranking: Method): string {
  if (turn.status === 'ungraded') {
    const isUnproved = turn.why === 'endgame-unproved';
    return isUnproved ? 'The true spread may be higher or lower.' : METHOD_TEXTS[ranking];
  }
  const { method, atLeast, samples } = turn;
  if (atLeast) return 'One move is proved to do better, but there may be a better one still.';
  if (!samples) return METHOD_TEXTS[method];
  return `${METHOD_TEXTS[method]} Each ± is a 95% interval; the move made had ${countOf(samples, 'trial')}.`;
}

/** How many moves have a grade, and what kind. */
export function describeCoverage(game: CheckedGame, isSolving: boolean): string {
  const { moves } = game;
  if (!moves?.reviewed) return '';
  const turns = moves.turns.filter((turn) => turn !== undefined);
  const graded = turns.filter((turn) => turn.status === 'graded');
  const simulated = graded.filter(({ method }) => method === 'simulation').length;
  const onGuess = moves.turns.filter((_, index) => isGradeOnGuess(game, index)).length;
  const share = graded.length < turns.length ? `${graded.length} of ` : '';
  const parts = [
    `${share}${countOf(turns.length, 'move')} graded`,
    moves.ranking === 'score' && 'ranked by score',
    simulated > 0 && `${simulated} simulated`,
    onGuess > 0 && onGuessText(onGuess),
    isSolving && 'solving the endgame…',
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A bingo shows its own rack, and tracking may give the last few, even if none was written down. */
export const hasRacks = ({ turns }: CheckedGame): boolean =>
  turns.some(
    ({ rack, play }) =>
      rack?.status === 'complete' &&
      !rack.inferred &&
      rack.tiles.length > (play?.placed.length ?? 0),
  );

export const NO_RACKS_TEXT =
  'Grading needs the racks, and this game gives none. Only a bingo or an endgame can be graded.';
