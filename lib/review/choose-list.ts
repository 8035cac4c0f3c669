/** Picks the word list that is closest to the one a game was played with. */
import { isBuiltIn } from '../lexicon/built-in';
import { WORDNIK_NAME, type CompiledList } from '../lexicon/compile-list';
import { editionOf } from '../lexicon/editions';
import { languageOf } from '../lexicon/languages';
import type { Transcript } from '../record/transcript';
import type { TileSet } from '../rules/tiles';

export type ListFacts = Pick<CompiledList, 'name' | 'tileSet' | 'isOwn'>;

/** The families of English lists. Each is also the name of its open list. */
export const FAMILIES = ['international', 'north-american'] as const;
export type Family = (typeof FAMILIES)[number];

/** Which list a game is checked against, and why. */
export interface ListBasis {
  /** A stored list or a built-in one. */
  name: string;
  source: 'chosen' | 'declared' | 'guess';
  /** With a guess: the other lists that the game could have used, one of each family. */
  rivals: string[];
}

/** `north-american` means Wordnik's list once that is stored. */
export function resolveListName(name: string, stored: readonly ListFacts[]): string {
  const hasWordnik = stored.some((list) => list.name === WORDNIK_NAME);
  return name === 'north-american' && hasWordnik ? WORDNIK_NAME : name;
}

export const familyOf = (name: string): string =>
  isBuiltIn(name) ? name : name === WORDNIK_NAME ? 'north-american' : editionOf(name).family;

/** The latest edition first. */
const ownLists = (stored: readonly ListFacts[], language?: string): string[] =>
  stored
    .filter(({ isOwn, tileSet }) => isOwn && tileSet === language)
    .map(({ name }) => name)
    .sort((a, b) => editionOf(b).order - editionOf(a).order || a.localeCompare(b));

/** The name to store for a family: the user's latest copy of it, else its open list. */
export const listOfFamily = (family: Family, stored: readonly ListFacts[]): string =>
  ownLists(stored, 'english').find((name) => familyOf(name) === family) ?? family;

/**
 * `list` is the user's choice for this game, and `usualList` their first guess for any. Either is
 * passed over if it is gone or in another language. A language with no list gets a built-in one,
 * which `checkWords` then declines to use.
 */
export function chooseList(
  transcript: Pick<Transcript, 'pragmas'>,
  tileSet: TileSet,
  stored: readonly ListFacts[],
  { list, usualList }: { list?: string; usualList?: string } = {},
): ListBasis {
  const language = languageOf(tileSet);
  const fits = (name = ''): boolean =>
    isBuiltIn(name)
      ? language === 'english'
      : stored.some((each) => each.name === name && each.tileSet === language);
  const resolved = (name: string): string => resolveListName(name, stored);
  if (list && fits(list)) return { name: resolved(list), source: 'chosen', rivals: [] };

  const own = ownLists(stored, language);
  const named = transcript.pragmas.findLast(({ name, value }) => name === 'lexicon' && value);
  const { key, family } = editionOf(named?.value ?? '');
  const declared =
    own.find((name) => editionOf(name).key === key) ??
    own.find((name) => family !== '' && familyOf(name) === family) ??
    (isBuiltIn(family) && fits(family) ? family : undefined);
  if (declared) return { name: resolved(declared), source: 'declared', rivals: [] };

  // The Common English list is closest to the everyday words, and far smaller than Wordnik's.
  if (/^(?:ECWL|CEL)$/.test(family) && fits('north-american'))
    return { name: 'north-american', source: 'declared', rivals: [] };

  const english = language === 'english' ? FAMILIES.map((each) => listOfFamily(each, stored)) : [];
  const possible = [...english, ...own].filter(
    (name, at, all) => all.findIndex((other) => familyOf(other) === familyOf(name)) === at,
  );
  // Only an own list can call a phony, so one of those comes before an open one.
  const guess =
    usualList && fits(usualList)
      ? usualList
      : (possible.find((name) => own.includes(name)) ?? 'international');
  const rivals = possible.filter((name) => familyOf(name) !== familyOf(guess));
  return { name: resolved(guess), source: 'guess', rivals: rivals.map(resolved) };
}
