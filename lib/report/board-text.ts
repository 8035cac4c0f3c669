/** A board in words, for those who cannot see it. */
import { hasTile, neighbour, type Board } from '../rules/board';
import { coordinateOfSquare, coordinateText } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';

function wordsOn(board: Board, { layout: { size }, tileSet }: RuleSet, across: boolean): string[] {
  return [...board.keys()].flatMap((start) => {
    if (hasTile(board, neighbour(start, size, across, -1))) return [];
    const tiles = [];
    for (let at = start; hasTile(board, at); at = neighbour(at, size, across, 1))
      tiles.push(board[at]);
    if (tiles.length < 2) return [];
    return `${coordinateText(coordinateOfSquare(start, size, across))} ${writeTiles(tiles, tileSet)}`;
  });
}

export function describeBoard(board: Board, rules: RuleSet): string {
  const lists = { Across: wordsOn(board, rules, true), Down: wordsOn(board, rules, false) };
  const sentences = Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([direction, words]) => `${direction}: ${words.join(', ')}.`);
  return sentences.join(' ') || 'No words on the board.';
}
