/** The word list for each game: the one that `--lexicon` names, else the game's own. */
import { readFile } from 'node:fs/promises';
import { Option } from 'commander';
import { loadBuiltInList, type BuiltInListName } from '../lexicon/built-in';
import type { WordList } from '../lexicon/word-list';
import type { Transcript } from '../record/transcript';
import { listNameFor } from '../review/choose-list';

const NAMES: BuiltInListName[] = ['international', 'north-american'];
const loaded = new Map<BuiltInListName, WordList>();

export const lexiconOption = (): Option =>
  new Option(
    '--lexicon <list>',
    "word list (default: by the game's #lexicon, else international)",
  ).choices(NAMES);

/** The build copies the lists to a folder beside the bundle. */
const readAsset = (fileName: string): Promise<Uint8Array> =>
  readFile(new URL(`words/${fileName}`, import.meta.url));

export async function wordListFor(
  transcript: Transcript,
  chosen?: BuiltInListName,
): Promise<WordList> {
  const name = chosen ?? listNameFor(transcript);
  const list = loaded.get(name) ?? (await loadBuiltInList(name, readAsset));
  loaded.set(name, list);
  return list;
}
