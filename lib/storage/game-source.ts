/** A game as the user gave it to us, before it is read. */
import { refuseIfTooLarge, type ReadOptions } from '../formats/read-games';
import { withoutOverrides } from '../record/clean-text';
import type { Refusal } from '../record/diagnostic';

export interface GameSource {
  /** The file's name, or a description of where the text came from. */
  name: string;
  /** A file stays as bytes, since only the reader can tell its encoding. */
  content: string | Uint8Array;
  /** The user's answers, where the content can be read in more than one way. */
  options?: ReadOptions;
  /** Which of several games was chosen, from 0. */
  index?: number;
  /** Where an online game came from. Every address of one game has the same key. */
  origin?: { key: string; url: string };
  /** The review opens after this many turns. */
  step?: number;
}

export const pastedSource = (text: string): GameSource => ({ name: 'Pasted text', content: text });

export async function fileSource(file: File): Promise<GameSource | { refusal: Refusal }> {
  const refusal = refuseIfTooLarge(file.size);
  if (refusal) return { refusal };
  try {
    return { name: withoutOverrides(file.name), content: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { refusal: { code: 'unreadable', message: 'It could not be read. Is it a folder?' } };
  }
}
