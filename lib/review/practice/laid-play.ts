/** Reads loose tiles on a board as a play. */
import { boardWith, EMPTY, type PlacedTile } from '../../rules/board';
import { placeWord, type PlacementFault } from '../../rules/placement';
import { coordinateOfSquare } from '../../rules/coordinate';
import { scorePlay, type ScoredPlay } from '../../rules/scoring';
import type { Setting } from '../../game/entry';

export type LayingFault =
  PlacementFault | { reason: 'not-in-line' } | { reason: 'gap'; square: number };

export type LaidPlay = { play: ScoredPlay } | { play?: undefined; fault: LayingFault };

export function readLaid({ board, rules }: Setting, laid: readonly PlacedTile[]): LaidPlay {
  if (laid.length === 0) return { fault: { reason: 'no-tiles' } };
  const { size } = rules.layout;
  const squares = laid.map(({ square }) => square);
  const [first, last] = [Math.min(...squares), Math.max(...squares)];
  const across = Math.floor(first / size) === Math.floor(last / size);
  if (!across && squares.some((square) => square % size !== first % size)) {
    return { fault: { reason: 'not-in-line' } };
  }
  const after = boardWith(board, laid);
  const word = [];
  for (let square = first; square <= last; square += across ? 1 : size) {
    if (after[square] === EMPTY) return { fault: { reason: 'gap', square } };
    word.push(after[square]);
  }
  const placement = placeWord(board, coordinateOfSquare(first, size, across), word, rules);
  if (!placement.placed) return { fault: placement.fault };
  return { play: scorePlay(board, placement.placed, across, rules) };
}
