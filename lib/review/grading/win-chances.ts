/** The first player's chance of winning after each turn of a game. */
import { finalChance, hasWinChances, winChance } from '../../engine/win-chance';
import { isMove } from '../../record/transcript';
import { TileSupply } from '../../replay/tile-supply';
import { isPlaceless } from '../../replay/turn';
import type { CheckedGame } from '../checked-game';
import type { GradedTurn, TurnGrade } from './graded-moves';
import { leadOf } from '../../game/position';

export const fitsWinModel = ({ rules, transcript }: CheckedGame): boolean =>
  transcript.players.length === 2 && hasWinChances(rules);

const gradedBy = (turn: TurnGrade | undefined, ...methods: string[]): GradedTurn | undefined =>
  turn?.status === 'graded' && methods.includes(turn.method) ? turn : undefined;

/** Undefined while the game goes on, or when the points do not name its winner. */
function resultOf({ verdict }: CheckedGame): number | undefined {
  const { finished, endedEarly, corrected, unscoredEnding } = verdict;
  if (!finished || endedEarly) return undefined;
  const unscored = unscoredEnding ? unscoredEnding.points * (1 - 2 * unscoredEnding.player) : 0;
  return finalChance(leadOf(corrected.totals, 0) + unscored);
}

export function winChancesOf(
  game: CheckedGame,
  grades: readonly (TurnGrade | undefined)[],
): (number | undefined)[] {
  const { turns, rules } = game;
  const supply = new TileSupply(rules, 2);
  const result = resultOf(game);
  const lastMove = turns.findLastIndex(({ event }) => isMove(event));
  let moved = -1;

  /** For the player who made the last move, once the turn at `index` is over. */
  function moversChance(index: number, mover: number): number {
    const { correctedTotals, withdrawn, correctScore } = turns[index];
    const lead = leadOf(correctedTotals, mover) - (withdrawn ? correctScore : 0);
    const solved = gradedBy(grades[moved], 'endgame')?.played;
    if (solved?.proved === false) return solved.winChance ?? 0.5;
    if (solved) return finalChance(lead + solved.value - solved.move.score);
    const next = turns.findIndex(({ event }, at) => at > index && isMove(event));
    const reply = gradedBy(grades[next], 'endgame');
    if (reply && turns[next].event.player !== mover) {
      const [{ value, winChance: chance = 0.5, proved }] = reply.best;
      return proved === false ? 1 - chance : finalChance(lead - value);
    }
    const rated = gradedBy(grades[index], 'equity', 'simulation', 'pre-endgame')?.played.winChance;
    if (rated !== undefined) return rated;
    const kept = gradedBy(grades[moved], 'equity')?.played;
    const outlook = {
      lead: -lead,
      bagSize: supply.bag,
      otherLeave: kept && kept.value - kept.move.score,
      tilesLeft: { own: supply.rackSizes[1 - mover], other: supply.rackSizes[mover] },
    };
    return 1 - winChance(outlook);
  }

  return turns.map((turn, index) => {
    supply.advance(turn);
    if (isMove(turn.event)) moved = index;
    const isOut = supply.rackSizes.some((size) => size <= 0);
    if (result !== undefined && (isOut || index >= lastMove)) return result;
    const isBagKnown = turns[index + 1]?.boardKnown ?? (turn.boardKnown && !isPlaceless(turn));
    if (moved < 0 || isOut || !isBagKnown) return undefined;
    const { player } = turns[moved].event;
    const chance = moversChance(index, player);
    return player === 0 ? chance : 1 - chance;
  });
}
