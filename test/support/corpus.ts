/** Real games that may not be committed. Tests that need them are skipped where they are absent. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const CORPUS =
  process.env.RACKBACK_CORPUS ?? resolve(import.meta.dirname, '../../../shared/corpus');

export const hasCorpus = existsSync(CORPUS);
export const corpusPath = (...parts) => join(CORPUS, ...parts);
export const corpusBytes = (...parts) => readFileSync(corpusPath(...parts));

const lines = (parts) =>
  readFileSync(corpusPath(...parts), 'utf8')
    .trimEnd()
    .split('\n');

export const corpusJsonLines = (...parts) => lines(parts).map((line) => JSON.parse(line));

/** The rows of a tab-separated file, as objects keyed by its header. */
export function corpusRows(...parts) {
  const [header, ...rows] = lines(parts).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}
