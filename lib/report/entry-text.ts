/** What is said of tiles as they are laid on a board. */
import { laidAt, type Entry } from '../review/practice/entry';
import type { LayingFault } from '../review/practice/laid-play';
import type { TypingRefusal } from '../review/practice/typing';
import { EMPTY } from '../rules/board';
import { squareName } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, isBlank, letterOf, type Tile, type TileSet } from '../rules/tiles';
import { premiumName } from './cause-text';
import { capitalised } from './phrases';
import { describeFault } from './problem-text';

export function tileName(tile: Tile, { letters }: TileSet): string {
  if (tile === BLANK) return 'blank';
  return (isBlank(tile) ? 'blank ' : '') + letters[letterOf(tile)];
}

/** A square's name and what it holds, for a screen reader. */
export function describeSquare(entry: Entry, square: number): string {
  const { layout, tileSet } = entry.setting.rules;
  const [laid, held] = [laidAt(entry, square), entry.setting.board[square]];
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
