/** Text from outside, made fit to stand in a sentence or on a terminal. */

/** These unseen marks would reverse whatever follows a name, scores too. */
export const withoutOverrides = (text: string): string =>
  text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** One spelling for each accent, and no overrides. */
export const cleanText = (text: string): string => withoutOverrides(text).normalize('NFC');

/** Control characters, and the marks that reverse the direction of what follows. */
const TERMINAL_CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

/** Writes each control character as `\u001b`, which also keeps a JSON line valid and unchanged. */
export function escapeControls(text: string): string {
  return text.replace(TERMINAL_CONTROLS, (character) => `\\u${hex(character)}`);
}

export const jsonLine = (value: object): string => `${escapeControls(JSON.stringify(value))}\n`;
