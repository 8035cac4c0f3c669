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
