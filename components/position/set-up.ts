/** A position with the user's choices for it. Its CGP holds all of that, and is its address. */
import { looksLikeCgp, readCgpDraft, readCgpLine } from '../../lib/formats/cgp';
import { writeCgp } from '../../lib/formats/write/write-cgp';
import { toRuleSet, type HouseRules } from '../../lib/formats/rules-file';
import { isOver } from '../../lib/game/ending';
import { startPosition, type Position } from '../../lib/game/position';
import { looseSquares, tilesLeft, withPossibleRacks } from '../../lib/game/set-up';
import { isBuiltIn } from '../../lib/lexicon/built-in';
import { languageOf } from '../../lib/lexicon/languages';
import { LIMITS } from '../../lib/record/limits';
import { countOf, listOf } from '../../lib/report/phrases';
import { chooseList } from '../../lib/review/choose-list';
import { tilesOn } from '../../lib/rules/board';
import { squareName } from '../../lib/rules/coordinate';
import { STANDARD_RULES, type RuleSet } from '../../lib/rules/rule-set';
import { writeTiles } from '../../lib/rules/tile-text';
import { BLANK } from '../../lib/rules/tiles';
import type { Incoming } from '../../lib/storage/records';
import type { CheckSettings } from '../../lib/storage/settings';

export interface SetUp {
  /** The first player is on turn. */
  position: Position;
  /** A word list's name, which need not be one that the user has. */
  lexicon?: string;
  house?: HouseRules;
}

type ReadSetUp = { setUp: SetUp; problem?: undefined } | { setUp?: undefined; problem: string };

export const NAMES = ['Player 1', 'Player 2'];

export const rulesOf = (house?: HouseRules): RuleSet => (house ? toRuleSet(house) : STANDARD_RULES);

export const emptySetUp = (house?: HouseRules): SetUp => ({
  position: startPosition(rulesOf(house)),
  house,
});

export const cgpOf = ({ position, lexicon, house }: SetUp): string =>
  writeCgp(position, lexicon, house);

/** A draft may hold too many tiles. */
export function readSetUp(cgp: string, isDraft = false): ReadSetUp {
  const read = (isDraft ? readCgpDraft : readCgpLine)(cgp);
  if (read.refusal) return { problem: read.refusal.message };
  const { position, options, house } = read;
  return { setUp: { position: withPossibleRacks(position), lexicon: options.get('lex'), house } };
}

export function holdsPositions({ content = '' }: Incoming): Promise<boolean> {
  const head = new Blob([content.slice(0, LIMITS.lineLength) as BlobPart]);
  return head.text().then(looksLikeCgp, () => false);
}

/** The closest word list that the user has, if any suits the tiles. */
export function listFor(
  { position, lexicon = '' }: SetUp,
  { lists, preferredList: usualList }: CheckSettings,
): string | undefined {
  const { tileSet } = position.rules;
  const pragmas = [{ name: 'lexicon', value: lexicon, after: 0 }];
  const { name } = chooseList({ pragmas }, tileSet, lists, { list: lexicon, usualList });
  return isBuiltIn(name) && languageOf(tileSet) !== 'english' ? undefined : name;
}

/** What tells one position from another in a list. */
export function summaryOf({ racks, scores, board, rules }: Position): [string, string] {
  const rack = writeTiles(racks[0], rules.tileSet) || 'No rack';
  return [rack, `${scores.join(' to ')} · ${countOf(tilesOn(board).length, 'tile')} played`];
}

/** Why no game could reach it. */
export function faultsOf(position: Position): string[] {
  const { tileSet, rackSize } = position.rules;
  const long = position.racks.flatMap(({ length }, player) =>
    length > rackSize ? `${NAMES[player]} has ${length} tiles, but a rack holds ${rackSize}.` : [],
  );
  const surplus = tilesLeft(position).flatMap((left, tile) => {
    const [name, most] = [
      tile === BLANK ? 'the blank' : tileSet.letters[tile],
      tileSet.counts[tile],
    ];
    return left < 0 ? `There are ${most - left} of ${name}, but the tile set has ${most}.` : [];
  });
  return [...surplus, ...long];
}

const MOST_NAMED = 6;

const someOf = (names: string[]): string =>
  listOf(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names,
  );

/** What is odd, but may be meant. */
export function warningsOf(position: Position, unlisted: string[] = []): string[] {
  const { size, start } = position.rules.layout;
  const loose = looseSquares(position).map((square) => squareName(square, size));
  const [tiles, are] = loose.length === 1 ? ['tile', 'is'] : ['tiles', 'are'];
  return [
    loose.length > 0 &&
      `The ${tiles} on ${someOf(loose)} ${are} not joined to ${squareName(start, size)}.`,
    unlisted.length > 0 &&
      `${someOf(unlisted)} ${unlisted.length === 1 ? 'is' : 'are'} not in the word list.`,
    isOver(position) && 'The game is over, so there is no move to find.',
  ].filter((warning) => warning !== false);
}
