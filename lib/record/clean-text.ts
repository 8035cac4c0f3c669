/** Text from outside, made fit to stand in a sentence. */

/** These unseen marks would reverse whatever follows a name, scores too. */
export const withoutOverrides = (text: string): string =>
  text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** One spelling for each accent, and no overrides. */
export const cleanText = (text: string): string => withoutOverrides(text).normalize('NFC');
