/** A file that an option names, read whole. */
import { readFileSync, statSync } from 'node:fs';
import { byteSizeText, LIMITS } from '../record/limits';
import { describeRefusal } from '../record/diagnostic';
import { refusalFor } from './inputs';
import { RackbackError } from './rackback-error';

const FILES = {
  'bad-word-list': { what: 'A word list', mostBytes: LIMITS.wordListBytes },
  'bad-rules': { what: 'House rules', mostBytes: LIMITS.rulesBytes },
};

/** `code` says what kind of file it is, and is that of the error if it cannot be read. */
export function readOptionFile(path: string, code: keyof typeof FILES): Uint8Array {
  const { what, mostBytes } = FILES[code];
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= mostBytes) return readFileSync(path);
  } catch (error) {
    throw new RackbackError(code, describeRefusal(path, refusalFor(error)));
  }
  const message = `${path}: ${what} must be a file of at most ${byteSizeText(mostBytes)}.`;
  throw new RackbackError(code, message);
}
