/** The word tools' answers in words. */
import type { CompiledList } from '../lexicon/compile-list';
import { tilesOfLanguage } from '../lexicon/languages';
import type { LeaveFacts } from '../lexicon/leave-file';
import type { SkippedLines } from '../lexicon/list-words';
import type { Family } from '../review/choose-list';
import type { ListSuggestion } from '../review/suggest-list';
import { tileSetNamed } from '../rules/presets';
import type { PlayJudgement, RackWords, WordScore } from './json-types/words';
import { capitalised, countOf, listOf, numberText } from './phrases';

export type WordError =
  | { reason: 'empty' }
  | { reason: 'unknown-letter'; letter: string }
  | { reason: 'too-many-tiles'; count: number; limit: number }
  /** `letters` are those that the set has too few of. */
  | { reason: 'too-many-blanks'; needed: number; limit: number; letters: string[] }
  | { reason: 'wrong-language'; list: string };

export function describeWordError(error: WordError): string {
  switch (error.reason) {
    case 'empty':
      return 'Type at least one letter.';
    case 'unknown-letter':
      return `"${error.letter}" is not a letter of this tile set.`;
    case 'too-many-tiles':
      return `That is ${error.count} tiles, and the most is ${error.limit}.`;
    case 'too-many-blanks': {
      const short = error.letters.length > 0 ? ` It has too few of ${listOf(error.letters)}.` : '';
      return `That needs ${countOf(error.needed, 'blank')}, and the set has ${error.limit}.${short}`;
    }
    case 'wrong-language':
      return `The word list "${error.list}" is not in the language of these tiles. Load one that is.`;
  }
}

/** `J8 + A1 + Z10 + z0 = 19` */
export function wordArithmetic({ tiles, score }: WordScore): string {
  const terms = tiles.map(
    ({ letter, value, blank }) => (blank ? letter.toLowerCase() : letter) + value,
  );
  return `${terms.join(' + ')} = ${score}`;
}

export function describeForcedBlanks({ forcedBlanks }: WordScore): string | undefined {
  if (forcedBlanks.length === 0) return undefined;
  return `The set runs out, so ${listOf(forcedBlanks)} had to be ${forcedBlanks.length > 1 ? 'blanks' : 'a blank'}.`;
}

export function describeJudgement({ words, acceptable, wordList, ownList }: PlayJudgement): {
  headline: string;
  detail: string;
} {
  const play = `${words.join(', ')}, by the word list "${wordList}".`;
  if (ownList)
    return { headline: `The play is ${acceptable ? '' : 'not '}acceptable.`, detail: play };
  return {
    headline: `The play is ${acceptable ? '' : 'not '}in this list.`,
    detail: `${play} An open list differs from the official ones, so load your own to settle a challenge.`,
  };
}

export function describeAnagrams({ rack, words, count, wordList }: RackWords): string {
  const shown = count > words.length ? ` The longest ${numberText(words.length)} are shown.` : '';
  return `${rack} makes ${count === 0 ? 'no words' : countOf(count, 'word')} in the word list "${wordList}".${shown}`;
}

export function describeList({
  name,
  wordCount,
  tileSet,
  isOwn,
  leaves,
}: Pick<CompiledList, 'name' | 'wordCount' | 'tileSet' | 'isOwn'> & {
  leaves?: LeaveFacts;
}): string {
  const notes = [!isOwn && 'open list', leaves && `with ${describeLeaves(leaves)}`].filter(Boolean);
  return `${name}: ${[countOf(wordCount, 'word'), capitalised(tileSet), ...notes].join(', ')}`;
}

export function describeLeaves({ fileName, tileSet, count }: LeaveFacts): string {
  const tiles = tilesOfLanguage(tileSet) ? '' : ` for the ${tileSetNamed(tileSet)?.label} tiles`;
  return `${countOf(count, 'leave value')}${tiles} from ${fileName}`;
}

export function describeSkippedLines({ count, first }: SkippedLines): string {
  return `Left out ${countOf(count, 'line')} that did not start with a word in the list's alphabet, from line ${first}.`;
}

export const FAMILY_NAMES: Record<Family, string> = {
  international: 'International (Collins)',
  'north-american': 'North American',
};

const MOST_EXAMPLES = 3;

function examples(words: string[]): string {
  const distinct = [...new Set(words)];
  const more = distinct.length - MOST_EXAMPLES;
  return listOf([...distinct.slice(0, MOST_EXAMPLES), ...(more > 0 ? [`${more} more`] : [])]);
}

/** Why a list is suggested, or that none can be. */
export function describeSuggestion(suggestion: ListSuggestion | undefined): string {
  if (!suggestion) return 'The words that were played do not show which list was used.';
  const { words, internationalOnly, challengedOff, isClear } = suggestion.reason;
  const only = internationalOnly.length;
  const telling = `${countOf(words, 'word')} on the board that Rackback can look up in both lists`;
  const sentences =
    suggestion.family === 'international'
      ? [`${examples(internationalOnly)} stayed on the board, which North America does not allow.`]
      : [
          challengedOff.length > 0 &&
            `${examples(challengedOff)} came off the board, which the international list allows.`,
          words > 0 &&
            (only === 0
              ? `Of the ${telling}, none is international only.`
              : `Of the ${telling}, just ${only} ${only === 1 ? 'is' : 'are'} international only (${examples(internationalOnly)}).`),
        ];
  return [...sentences, !isClear && 'That is little to go on.'].filter(Boolean).join(' ');
}
