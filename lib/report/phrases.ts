/** Small pieces of English that the other wording is built from. */

export const numberText = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${numberText(count)} ${count === 1 ? noun : plural}`;
}

export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export const signed = (points: number): string => (points < 0 ? String(points) : `+${points}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A letter's name with its article: "an S", "a Z". */
export const aLetter = (letter: string): string =>
  `${/^[AEFHILMNORSX]/.test(letter) ? 'an' : 'a'} ${letter}`;

/** Only the engine can tell which of the two a bingo was. */
export const UNJUDGED_BINGO = 'Bingo missed or passed up';
export const UNJUDGED_BINGOS = 'Bingos missed or passed up';
export const unjudgedBingosText = (count: number): string =>
  `${countOf(count, 'bingo')} missed or passed up`;

/** `turn 3`, or `turn 3 (line 5)` where the file's line is another number. */
export const turnAndLine = (index: number, line: number): string =>
  `turn ${index + 1}${line === index + 1 ? '' : ` (line ${line})`}`;

/** A short name has at most this many characters, unless more are needed to tell it apart. */
const SHORT_NAME = 10;

const wordsOf = (name: string): string[] => name.split(/[\s_,]+/).filter(Boolean);
const lastOf = (words: string[]): string => words[words.length - 1];
const isNumber = (word: string): boolean => /^\d+$/.test(word);
const initial = (word: string): string => (isNumber(word) ? word : [...word][0]);
/** "Player" and "2" say nothing without each other. */
const isNumbered = (words: string[]): boolean => words.length > 1 && isNumber(lastOf(words));

function initials(name: string): string {
  const words = wordsOf(name);
  return words.length > 1 ? words.map(initial).join('') : name;
}

/** Ways to shorten a name, the most natural first. */
const NAME_FORMS: ((words: string[], name: string) => string)[] = [
  (words, name) => (isNumbered(words) ? initials(name) : words[0]),
  (words, name) => (isNumbered(words) ? name : lastOf(words)),
  (words, name) => (words.length > 1 ? `${words[0]} ${initial(lastOf(words))}` : name),
  (_, name) => initials(name),
];

/** Cuts a long name, keeping its start and the place where it parts from the most similar one. */
function clipped(name: string, others: string[]): string {
  const letters = [...name];
  if (letters.length <= SHORT_NAME) return name;
  const partsAt = (other: string): number => {
    const theirs = [...other];
    const at = letters.findIndex((letter, index) => letter !== theirs[index]);
    return at < 0 ? letters.length : at;
  };
  const shared = Math.max(0, ...others.filter((other) => other !== name).map(partsAt));
  if (shared < SHORT_NAME - 1) return `${letters.slice(0, SHORT_NAME - 1).join('')}…`;
  const from = Math.min(shared, letters.length - 5);
  const rest = from + 5 < letters.length ? '…' : '';
  return `${letters.slice(0, 3).join('')}…${letters.slice(from, from + 5).join('')}${rest}`;
}

/** For narrow columns: the shortest natural forms of a game's names that still tell them apart. */
export function shortNames(names: string[]): string[] {
  const countDistinct = (some: string[]): number =>
    new Set(some.map((name) => name.toLowerCase())).size;
  const tellApart = (forms: string[]): boolean => countDistinct(forms) === countDistinct(names);
  const forms = NAME_FORMS.map((form) =>
    names.map((name) => (wordsOf(name).length > 0 ? form(wordsOf(name), name) : name)),
  );
  const fitting = forms.filter((some) => some.every((name) => [...name].length <= SHORT_NAME));
  const cut = [forms[0], names].map((some) => some.map((name) => clipped(name, some)));
  return [...fitting, ...cut].find(tellApart) ?? names;
}
