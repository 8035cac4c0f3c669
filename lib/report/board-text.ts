/** A board in words, and what is said of tiles as they are laid on it. */
import { laidAt, type TileEntry, type LayingFault } from '../game/entry';
import type { TypingRefusal } from '../game/typing';
import { EMPTY, wordsOn, type Board } from '../rules/board';
import { coordinateOfSquare, coordinateText, squareName } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { BLANK, isBlank, letterOf, type Tile, type TileSet } from '../rules/tiles';
import { describeFault, premiumName } from './problem-text';
import { capitalised } from './phrases';

export function describeBoard(board: Board, { layout, tileSet }: RuleSet): string {
  const written = (across: boolean): string[] =>
    wordsOn(board, layout, across).map(({ start, tiles }) => {
      const coordinate = coordinateOfSquare(start, layout.size, across);
      return `${coordinateText(coordinate)} ${writeTiles(tiles, tileSet)}`;
    });
  const lists = { Across: written(true), Down: written(false) };
  const sentences = Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([direction, words]) => `${direction}: ${words.join(', ')}.`);
  return sentences.join(' ') || 'No words on the board.';
}

export function tileName(tile: Tile, { letters }: TileSet): string {
  if (tile === BLANK) return 'blank';
  return (isBlank(tile) ? 'blank ' : '') + letters[letterOf(tile)];
}

/** A square's name and what it holds, for a screen reader. */
export function describeSquare(entry: TileEntry, square: number): string {
  const { layout, tileSet } = entry.position.rules;
  const [laid, held] = [laidAt(entry, square), entry.position.board[square]];
  const [letter, word] = [layout.letterMultipliers[square], layout.wordMultipliers[square]];
  let content = 'empty';
  if (laid) content = `your ${tileName(laid.tile, tileSet)}`;
  else if (held !== EMPTY) content = tileName(held, tileSet);
  else if (word > 1) content = premiumName({ multiplier: word, applies: 'word' });
  else if (letter > 1) content = premiumName({ multiplier: letter, applies: 'letter' });
  return `${squareName(square, layout.size)}, ${content}`;
}

export function describeTypingRefusal(refusal: TypingRefusal): string {
  if (refusal.reason === 'no-room') return 'There is no free square left in this line.';
  return `You have no ${refusal.reason === 'no-blank' ? 'blank' : refusal.letter} to play.`;
}

export function describeLayingFault(fault: LayingFault, rules: RuleSet): string {
  switch (fault.reason) {
    case 'no-tiles':
      return 'Put some tiles on the board first.';
    case 'not-in-line':
      return 'The tiles must be in one row or one column.';
    case 'gap':
      return `The tiles leave a gap at ${squareName(fault.square, rules.layout.size)}.`;
    case 'disconnected':
      return 'The play must touch a tile that is on the board.';
    default:
      return `${capitalised(describeFault(fault, rules))}.`;
  }
}
