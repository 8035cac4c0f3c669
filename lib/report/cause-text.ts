/** Why a score went wrong, in words. */
import type { Cause, Premium } from '../audit/finding';
import { squareName } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { letterOf, tileText } from '../rules/tiles';
import { aLetter, listOf } from './phrases';

const MULTIPLIER_NAMES = ['', '', 'double', 'triple', 'quadruple'];

export const premiumName = ({ multiplier, applies }: Omit<Premium, 'square'>): string =>
  `${MULTIPLIER_NAMES[multiplier]} ${applies}`;

const wasOrWere = (items: readonly unknown[]): string => (items.length === 1 ? 'was' : 'were');

/** A clause without a capital or a full stop. */
export function describeCause(cause: Cause, { layout, tileSet, bingoBonus }: RuleSet): string {
  const located = (premiums: Premium[]): string =>
    listOf(
      premiums.map((each) => `the ${premiumName(each)} at ${squareName(each.square, layout.size)}`),
    );

  switch (cause.code) {
    case 'missed-cross-word': {
      const noun = cause.words.length === 1 ? 'cross-word' : 'cross-words';
      return `the ${noun} ${listOf(cause.words)} ${wasOrWere(cause.words)} not counted`;
    }
    case 'missed-premium':
      return `${located(cause.premiums)} ${wasOrWere(cause.premiums)} missed${cause.onlyIn ? ` in ${cause.onlyIn}` : ''}`;
    case 'reused-premium':
      return `${located(cause.premiums)} ${wasOrWere(cause.premiums)} counted again, though already covered`;
    case 'blank-counted': {
      const letters = cause.tiles.map((tile) => aLetter(tileText(letterOf(tile), tileSet)));
      return `the ${letters.length === 1 ? 'blank was' : 'blanks were'} counted as ${listOf(letters)}`;
    }
    case 'missed-bingo-bonus':
      return `the ${bingoBonus}-point bingo bonus was left out`;
    case 'unearned-bingo-bonus':
      return `the ${bingoBonus}-point bingo bonus was added, though the rack was not used up`;
    case 'swapped-digits':
      return 'two digits were swapped';
    case 'wrong-premium':
      return `${located([cause.premium])} was counted as a ${premiumName(cause.countedAs)}`;
    case 'missed-tile':
      return `the ${tileText(cause.tile, tileSet)} was not counted`;
  }
}
