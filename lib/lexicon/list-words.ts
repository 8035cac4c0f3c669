/** What the readers of word list files have in common. */
import type { Refusal } from '../record/diagnostic';
import { LIMITS } from '../record/limits';
import type { TileSet } from '../rules/tiles';
import type { WordBuffer } from './word-buffer';

/** Lines whose first token is not a word in the list's alphabet. */
export interface SkippedLines {
  count: number;
  first: number;
}

export interface ListWords {
  words: WordBuffer;
  tileSet: TileSet;
  definitions?: string;
  skipped?: SkippedLines;
}

export type Refused = { refusal: Refusal };

export const damaged = (cause: string): Refused => ({
  refusal: { code: 'damaged-list', message: `The word list is damaged: ${cause}.` },
});

export const TOO_MANY_WORDS: Refused = {
  refusal: {
    code: 'too-large',
    message: `The word list is too large: it has over ${LIMITS.wordListWords / 1e6} million words, or more than one word graph can hold.`,
  },
};

export const UNKNOWN_LANGUAGE: Refused = {
  refusal: {
    code: 'unknown-language',
    message: "The word list's language cannot be told from its name or its words. Say which it is.",
  },
};
