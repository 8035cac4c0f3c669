/** The word list for each game: the one that `--lexicon` names, else the game's own. */
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { Option } from 'commander';
import { isBuiltIn, loadBuiltInList, loadShippedGraph } from '../lexicon/built-in';
import {
  compileList,
  toWordList,
  type CompiledList,
  type CompileOptions,
} from '../lexicon/compile-list';
import { editionOf } from '../lexicon/editions';
import type { WordList } from '../lexicon/word-list';
import { LIMITS } from '../record/limits';
import type { Transcript } from '../record/transcript';
import { describeRefusal } from '../report/refusal-text';
import { describeSkippedLines } from '../report/word-text';
import { chooseList, resolveListName } from '../review/choose-list';
import type { TileSet } from '../rules/tiles';
import { UsageError } from './exit-status';
import { readStoredList, storedLists, type ListHeader } from './list-store';
import { readOptionFile } from './option-file';
import { warn } from './terminal';

/** The name of a built-in or stored list, or a file's list. */
export type Lexicon = string | CompiledList;

const loaded = new Map<Lexicon, Promise<WordList>>();
let headers: ListHeader[] | undefined;
const stored = (): ListHeader[] => (headers ??= storedLists());

export function storedListNamed(name: string): ListHeader | undefined {
  const same = stored().find((list) => list.name.toLowerCase() === name.toLowerCase());
  return same ?? stored().find((list) => editionOf(list.name).key === editionOf(name).key);
}

export const lexiconOption = (): Option =>
  new Option(
    '--lexicon <list>',
    "international, north-american, a stored list or a file (default: by the game's #lexicon)",
  ).argParser(resolveLexicon);

function resolveLexicon(name: string): Lexicon {
  if (isBuiltIn(name)) return resolveListName(name, stored());
  const list = storedListNamed(name);
  if (existsSync(name) && (!list || statSync(name).isFile())) return compileFile(name);
  if (list) return list.name;
  const names = ['international', 'north-american', ...stored().map((each) => each.name)];
  throw new UsageError(`--lexicon: "${name}" is no file, and none of ${names.join(', ')}.`);
}

export function compileFile(path: string, options?: CompileOptions): CompiledList {
  const bytes = readOptionFile(path, LIMITS.wordListBytes, 'A word list');
  const compiled = compileList(path, bytes, options);
  if ('refusal' in compiled) throw new UsageError(describeRefusal(path, compiled.refusal));
  if (compiled.skipped) warn(`${path}: ${describeSkippedLines(compiled.skipped)}`);
  return compiled.list;
}

/** The build copies the lists to a folder beside the bundle. */
const readAsset = (fileName: string): Promise<Uint8Array> =>
  readFile(new URL(`words/${fileName}`, import.meta.url));

export function loadLexicon(lexicon: Lexicon): Promise<WordList> {
  const list = loaded.get(lexicon) ?? load(lexicon);
  loaded.set(lexicon, list);
  return list;
}

async function load(lexicon: Lexicon): Promise<WordList> {
  if (typeof lexicon !== 'string')
    return toWordList(lexicon, await loadShippedGraph('everyday', readAsset));
  if (isBuiltIn(lexicon)) return loadBuiltInList(lexicon, readAsset);
  const [header] = stored().filter(({ name }) => name === lexicon);
  return load(readStoredList(header));
}

export const lexiconFor = (transcript: Pick<Transcript, 'pragmas'>, tileSet: TileSet): Lexicon =>
  chooseList(transcript, tileSet, stored());
