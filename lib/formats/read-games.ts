/** The way in for any input that should hold games, whatever its file is called. */
import type { Refusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';
import type { Transcript } from '../record/transcript';
import { decodeText } from './decode-text';
import { readGcg } from './gcg/read-gcg';

export type ReadGames =
  { games: Transcript[]; refusal?: undefined } | { games?: undefined; refusal: Refusal };

export function refuseIfTooLarge(bytes: number): Refusal | undefined {
  if (bytes <= LIMITS.transcriptBytes) return undefined;
  const [size, limit] = [bytes, LIMITS.transcriptBytes].map(byteSizeText);
  return { code: 'too-large', message: `It is ${size}; the limit for a transcript is ${limit}.` };
}

export function readGames(input: Uint8Array | string): ReadGames {
  const tooLarge = refuseIfTooLarge(input.length);
  if (tooLarge) return { refusal: tooLarge };
  const decoded = typeof input === 'string' ? input : decodeText(input);
  // Some copy tools pad a file with zeros, and DOS editors end it with Ctrl-Z.
  let end = decoded.length;
  while (end > 0 && '\0\x1a'.includes(decoded[end - 1])) end--;
  const text = decoded.slice(0, end).normalize('NFC');
  if (text.trim() === '') return { refusal: { code: 'empty', message: 'It is empty.' } };

  const read = readGcg(text);
  if (read.refusal && text.includes('\0')) {
    return { refusal: { code: 'binary', message: 'It is not a text file.' } };
  }
  return read;
}
