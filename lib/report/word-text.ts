/** The word tools' answers in words. */
import type { CompiledList } from '../lexicon/compile-list';
import type { SkippedLines } from '../lexicon/list-words';
import type { Anagrams, Judgement, ToolError } from '../review/word-tools';
import { MOST_TILES, type WordScore } from '../rules/word-score';
import { capitalised, countOf, listOf, numberText } from './phrases';

export function describeWordError(error: ToolError): string {
  switch (error.reason) {
    case 'empty':
      return 'Type at least one letter.';
    case 'unknown-letter':
      return `"${error.letter}" is not a letter of this tile set.`;
    case 'too-many-tiles':
      return `That is ${error.count} tiles, and the most is ${MOST_TILES}.`;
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
    ({ letter, value, isBlank }) => (isBlank ? letter.toLowerCase() : letter) + value,
  );
  return `${terms.join(' + ')} = ${score}`;
}

export function describeForcedBlanks({ forcedBlanks }: WordScore): string | undefined {
  if (forcedBlanks.length === 0) return undefined;
  return `The set runs out, so ${listOf(forcedBlanks)} had to be ${forcedBlanks.length > 1 ? 'blanks' : 'a blank'}.`;
}

export function describeJudgement({ words, acceptable, list, isOwn }: Judgement): {
  headline: string;
  detail: string;
} {
  const play = `${words.join(', ')}, by the word list "${list}".`;
  if (isOwn)
    return { headline: `The play is ${acceptable ? '' : 'not '}acceptable.`, detail: play };
  return {
    headline: `The play is ${acceptable ? '' : 'not '}in this list.`,
    detail: `${play} An open list differs from the official ones, so load your own to settle a challenge.`,
  };
}

export function describeAnagrams({ rack, words, total, list }: Anagrams): string {
  const shown = total > words.length ? ` The longest ${numberText(words.length)} are shown.` : '';
  return `${rack} makes ${total === 0 ? 'no words' : countOf(total, 'word')} in the word list "${list}".${shown}`;
}

export function describeList({
  name,
  wordCount,
  tileSet,
  isOwn,
}: Pick<CompiledList, 'name' | 'wordCount' | 'tileSet' | 'isOwn'>): string {
  return `${name}: ${countOf(wordCount, 'word')}, ${capitalised(tileSet)}${isOwn ? '' : ', open list'}`;
}

export function describeSkippedLines({ count, first }: SkippedLines): string {
  return `Left out ${countOf(count, 'line')} that did not start with a word in the list's alphabet, from line ${first}.`;
}
