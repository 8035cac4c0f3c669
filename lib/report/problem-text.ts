/** What is wrong with a placement, a rack or a score, in words. */
import type { Cause, EndingProblem, Premium } from '../audit/finding';
import type { PlayFault, RackProblem, ReplayedGame } from '../replay/turn';
import { squareName } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { writeTiles } from '../rules/tile-text';
import { letterOf, tileText, type Tile } from '../rules/tiles';
import { aLetter, countOf, listOf } from './phrases';

/** A clause about the play, without a capital or a full stop. */
export function describeFault(fault: PlayFault, { layout, tileSet, rackSize }: RuleSet): string {
  const at = (square: number): string => squareName(square, layout.size);
  const letter = (tile: Tile): string => tileText(letterOf(tile), tileSet);
  switch (fault.reason) {
    case 'off-board':
      return 'it runs off the board';
    case 'square-taken':
      return `it needs ${letter(fault.written)} at ${at(fault.square)}, which holds ${letter(fault.held)}`;
    case 'square-empty':
      return `it plays through ${at(fault.square)}, which is empty`;
    case 'no-tiles':
      return 'it places no new tile';
    case 'too-many-tiles':
      return `it places ${fault.count} tiles, and a rack holds ${rackSize}`;
    case 'misses-start':
      return `the first play must cover ${at(layout.start)}`;
    case 'single-letter':
      return 'the first play needs at least two tiles';
    case 'disconnected':
      return 'it touches no tile on the board';
    case 'unknown-letter':
      return `the tile set has no "${fault.letter}"`;
    case 'misplaced':
      return 'later plays do not fit the board with it there';
  }
}

export function describeRackProblem(
  detail: RackProblem | EndingProblem,
  { turns, rules: { tileSet, exchangeMinimum } }: ReplayedGame,
  player: number,
): string {
  const text = (tiles: Tile[]): string => writeTiles(tiles, tileSet);
  switch (detail.problem) {
    case 'unknown-letter':
      return `The rack holds "${detail.letter}", which is not in the tile set.`;
    case 'too-many-tiles':
      return `The line has ${detail.count} tiles where the rack could hold only ${detail.limit}.`;
    case 'lacks-tiles':
      return `The move uses ${text(detail.tiles)}, which the rack lacks.`;
    case 'not-in-set':
      return `The rack holds ${text(detail.tiles)}, but the set has no more of those off the board.`;
    case 'overplayed':
      return `The play uses ${text(detail.tiles)}, but the set has no more of those. A blank may be unmarked.`;
    case 'lost-tiles': {
      // A table's row may hold a turn of each player.
      const kept = turns.findIndex(
        ({ event }) => event.line === detail.keptOnLine && event.player === player,
      );
      return `The rack lacks ${text(detail.tiles)}, kept on turn ${kept + 1}, so both racks are doubtful.`;
    }
    case 'unmarked-blank':
      return `The rack and the score show that a blank stood for ${text(detail.tiles)}, so it is read as one.`;
    case 'bag-too-small':
      return `An exchange needs ${exchangeMinimum} tiles in the bag, which held ${detail.bag}.`;
    case 'leftover-differs':
      return `The leftover is given as ${text(detail.written)}, but the tiles not on the board are ${text(detail.unplayed)}. A tile is mistyped somewhere.`;
    case 'leftover-incomplete':
      return `The leftover ${text(detail.written)} explains only ${Math.abs(detail.explained)} of the ${countOf(Math.abs(detail.recorded), 'point')}. Some tiles may not be listed.`;
  }
}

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
