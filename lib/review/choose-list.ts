/** Picks the word list that is closest to the one a game was played with. */
import { isBuiltIn } from '../lexicon/built-in';
import { WORDNIK_NAME, type CompiledList } from '../lexicon/compile-list';
import { editionOf } from '../lexicon/editions';
import { languageOf } from '../lexicon/languages';
import type { Transcript } from '../record/transcript';
import type { TileSet } from '../rules/tiles';

export type ListFacts = Pick<CompiledList, 'name' | 'tileSet' | 'isOwn'>;

/** `north-american` means Wordnik's list once that is stored. */
export function resolveListName(name: string, stored: readonly ListFacts[]): string {
  const hasWordnik = stored.some((list) => list.name === WORDNIK_NAME);
  return name === 'north-american' && hasWordnik ? WORDNIK_NAME : name;
}

/**
 * The name of a stored list or a built-in one. A language with no list gets a built-in one, which
 * `checkWords` then declines to use.
 */
export function chooseList(
  transcript: Pick<Transcript, 'pragmas'>,
  tileSet: TileSet,
  stored: readonly ListFacts[],
  preferred?: string,
): string {
  const language = languageOf(tileSet);
  const fitting = stored.filter((list) => list.tileSet === language);
  const own = fitting
    .filter(({ isOwn }) => isOwn)
    .map(({ name }) => ({ name, ...editionOf(name) }))
    .sort((a, b) => b.order - a.order || a.name.localeCompare(b.name));

  const named = transcript.pragmas.findLast(({ name, value }) => name === 'lexicon' && value);
  const declared = editionOf(named?.value ?? '');
  const match =
    own.find(({ key }) => key === declared.key) ??
    own.find(({ family }) => family !== '' && family === declared.family);
  if (match) return match.name;

  const isEnglish = language === 'english';
  if (isEnglish && isBuiltIn(declared.family)) return resolveListName(declared.family, stored);
  if (
    preferred &&
    (fitting.some(({ name }) => name === preferred) || (isEnglish && isBuiltIn(preferred)))
  ) {
    return resolveListName(preferred, stored);
  }
  // With both a Collins and a North American list, nothing says which this game was played with.
  const isAmbiguous = isEnglish && own.some(({ family }) => family !== own[0].family);
  return own.length > 0 && !isAmbiguous ? own[0].name : 'international';
}
