/** A file that a flag or argument names, read whole. */
import { readFileSync, statSync } from 'node:fs';
import { byteSizeText } from '../record/limits';
import { describeRefusal } from '../report/refusal-text';
import { UsageError } from './exit-status';
import { refusalFor } from './inputs';

/** `what` starts the sentence that refuses a larger file, such as "A word list". */
export function readOptionFile(path: string, mostBytes: number, what: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= mostBytes) return readFileSync(path);
  } catch (error) {
    throw new UsageError(describeRefusal(path, refusalFor(error)));
  }
  throw new UsageError(`${path}: ${what} must be a file of at most ${byteSizeText(mostBytes)}.`);
}
