/** An endgame's answer in words, or why a position has none. */
import type { NoEndgame, Solution } from '../engine/endgame/endgame';
import type { Position } from '../game/position';
import { writeTiles } from '../rules/tile-text';
import { shortMoveText } from './move-text';
import { countOf, signed } from './phrases';

export function describeNoEndgame(problem: NoEndgame): string {
  switch (problem.cause) {
    case 'bag-not-empty':
      return `The bag is not empty: it holds ${countOf(problem.tilesInBag, 'tile')}.`;
    case 'no-rack':
      return 'The player on turn has no tiles.';
    case 'game-over':
      return 'The game is over: the other player has gone out.';
    case 'last-round':
      return 'These rules give each player one last turn, and a position does not say who has had theirs.';
  }
}

/** A headline, then a row for each move and one for the leftover tiles. */
export function describeSolution({ racks, rules }: Position, solution: Solution): string[] {
  const { spread, proved, line } = solution;
  const [own, other] = racks.map((rack) => writeTiles(rack, rules.tileSet));
  const gains = line.map(({ score }, turn) => (turn % 2 === 0 ? score : -score));
  const names = line.map(
    (move, turn) =>
      `${turn % 2 === 0 ? 'Mover   ' : 'Opponent'}  ${move.kind === 'play' ? shortMoveText(move, rules) : 'pass'}`,
  );
  names.push('Leftover tiles');
  gains.push(gains.reduce((rest, gain) => rest - gain, spread));
  const width = Math.max(...names.map(({ length }) => length));
  const status = proved ? 'proved' : 'the best found in the time, not proved';
  return [
    `${own} against ${other}: ${signed(spread)}, ${status}`,
    ...names.map((name, row) => `  ${name.padEnd(width)}${signed(gains[row]).padStart(6)}`),
  ];
}
