/** An endgame's answer in words, or why a position has none. */
import type { Endgame, EndgameMove, NoEndgame, Solution } from '../engine/endgame/endgame';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { PASS_TEXT, playText } from './move-text';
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

/** Each move of a line in short, with dots for the tiles that are on the board by then. */
export function lineTexts(line: EndgameMove[], rules: RuleSet): string[] {
  return line.map(({ play, placed }) => (play ? playText({ ...play, placed }, rules) : PASS_TEXT));
}

/** A headline, then a row for each move and one for the leftover tiles. */
export function describeSolution(endgame: Endgame, solution: Solution, rules: RuleSet): string[] {
  const { spread, proved, line } = solution;
  const [own, other] = endgame.racks.map((rack) => writeTiles(rack, rules.tileSet));
  const gains = line.map(({ score }, turn) => (turn % 2 === 0 ? score : -score));
  const names = lineTexts(line, rules).map(
    (text, turn) =>
      `${turn % 2 === 0 ? 'Mover   ' : 'Opponent'}  ${text === PASS_TEXT ? 'pass' : text}`,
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
