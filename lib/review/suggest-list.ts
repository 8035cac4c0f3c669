/** Tells from the words of some games which family of English lists they were played with. */
import type { AuditedGame } from '../audit/audited-game';
import type { WordList } from '../lexicon/word-list';
import type { Family } from './choose-list';
import { unlistedWords } from './check-words';

/** What one game shows. Each word counts once. */
export interface ListEvidence {
  /** How many words stood of which it is known whether North America allows them. */
  words: number;
  /** Those of them that only the international list has. */
  internationalOnly: string[];
  /** Words of plays that came off although the international list allows them. */
  challengedOff: string[];
}

export interface ListSuggestion {
  family: Family;
  /** The games' evidence added up. `isClear`: the odds are at least `CLEAR_ODDS` to 1. */
  reason: ListEvidence & { isClear: boolean };
}

/**
 * How often a word that stands is international only. That is a fifth of the international list,
 * played about half as often as the rest. In North America it has to be a phony that got by.
 */
const STANDS: Record<Family, number> = { international: 0.1, 'north-american': 0.005 };
/** A valid play comes off only by a slip, so this many times less often than an invalid one. */
const CHALLENGED_OFF_ODDS = 20;
/** A batch may hold a game from elsewhere, which must not outvote the rest. */
const STRAY_GAMES = 0.05;
const CLEAR_ODDS = 10;

export function gatherEvidence(
  game: Pick<AuditedGame, 'turns'>,
  lists: Record<Family, WordList>,
): ListEvidence {
  const notInternational = unlistedWords(game, lists.international);
  const notAmerican = unlistedWords(game, lists['north-american']);
  // An open North American list is complete only in its two-letter words.
  const isKnown = (word: string): boolean => lists['north-american'].isOwn || word.length === 2;
  const [words, internationalOnly, challengedOff] = [0, 1, 2].map(() => new Set<string>());
  for (const [turn, { play, withdrawn }] of game.turns.entries()) {
    const lacking = notAmerican[turn];
    if (!play || !lacking || notInternational[turn]?.length) continue;
    if (withdrawn) {
      if (lacking.length > 0) challengedOff.add(lacking.find(isKnown) ?? lacking[0]);
      continue;
    }
    for (const word of play.words.map(({ text }) => text.toUpperCase()).filter(isKnown)) {
      words.add(word);
      if (lacking.includes(word)) internationalOnly.add(word);
    }
  }
  return {
    words: words.size,
    internationalOnly: [...internationalOnly],
    challengedOff: [...challengedOff],
  };
}

/** The logarithm of how much likelier the game is if its batch is international. */
function weightOf({ words, internationalOnly, challengedOff }: ListEvidence): number {
  const only = internationalOnly.length;
  const chance = (rate: number): number =>
    only * Math.log(rate) + (words - only) * Math.log1p(-rate);
  const odds =
    Math.exp(chance(STANDS.international) - chance(STANDS['north-american'])) /
    CHALLENGED_OFF_ODDS ** challengedOff.length;
  const international = 1 - 1 / (1 + odds);
  const withStrays = STRAY_GAMES + (1 - 2 * STRAY_GAMES) * international;
  return Math.log(withStrays / (1 - withStrays));
}

/** Undefined where no game has a word that tells. Takes `listEvidence` straight from summaries. */
export function suggestList(
  evidence: readonly (ListEvidence | undefined)[],
): ListSuggestion | undefined {
  const games = evidence.filter((each) => each !== undefined);
  if (!games.some(({ words, challengedOff }) => words + challengedOff.length > 0)) return undefined;
  const weight = games.reduce((sum, game) => sum + weightOf(game), 0);
  return {
    family: weight > 0 ? 'international' : 'north-american',
    reason: {
      words: games.reduce((sum, { words }) => sum + words, 0),
      internationalOnly: games.flatMap((game) => game.internationalOnly),
      challengedOff: games.flatMap((game) => game.challengedOff),
      isClear: Math.abs(weight) >= Math.log(CLEAR_ODDS),
    },
  };
}
