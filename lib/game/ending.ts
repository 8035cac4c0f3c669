/** When a game is over, and what its leftover tiles then count. */
import { tilesValue, type Tile } from '../rules/tiles';
import type { Position } from './position';

/** Points for leftover `tiles`: gained by going out, or lost by their holder. */
export interface Settlement {
  player: number;
  tiles: Tile[];
  points: number;
  kind: 'going-out' | 'deduction';
}

/** Where the rules give a last round, a position does not say when that has been played. */
export const isOver = ({ rules, rackSizes, scoreless }: Position): boolean =>
  scoreless >= rules.scorelessTurns || (!rules.endsAfterLastRound && rackSizes.includes(0));

/** Every rack must be known. Three or four players get the home ending. */
export function settle({ racks, rules: { ending, tileSet } }: Position): Settlement[] {
  if (ending === 'none') return [];
  const deductions = racks.flatMap((tiles, player): Settlement[] => {
    const points = 0 - tilesValue(tiles, tileSet);
    return tiles.length > 0 ? [{ kind: 'deduction', player, tiles, points }] : [];
  });
  const out = racks.findIndex(({ length }) => length === 0);
  if (out < 0 || deductions.length === 0) return deductions;
  const [tiles, isHome] = [racks.flat(), ending === 'home' || racks.length > 2];
  const points = tilesValue(tiles, tileSet) * (isHome ? 1 : 2);
  const goingOut: Settlement = { kind: 'going-out', player: out, tiles, points };
  return isHome ? [goingOut, ...deductions] : [goingOut];
}

export function finalScores(position: Position): number[] {
  const scores = [...position.scores];
  for (const { player, points } of settle(position)) scores[player] += points;
  return scores;
}
