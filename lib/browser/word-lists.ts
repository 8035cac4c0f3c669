/** The word lists that any page or worker can use. */
import { loadBuiltInList, type BuiltInListName } from '../lexicon/built-in';
import type { WordList } from '../lexicon/word-list';

export interface ListChoice {
  /** What `loadList` takes. */
  name: string;
  label: string;
  /** The name of the tile set whose letters it uses. */
  tileSet: string;
}

const BUILT_IN: ListChoice[] = [
  { name: 'international', label: 'International', tileSet: 'english' },
  { name: 'north-american', label: 'North American', tileSet: 'english' },
];

const loaded = new Map<string, WordList>();

async function readAsset(fileName: string): Promise<Uint8Array> {
  const response = await fetch(`/words/${fileName}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const listChoices = async (): Promise<ListChoice[]> => BUILT_IN;

export async function loadList(name: string): Promise<WordList> {
  const list = loaded.get(name) ?? (await loadBuiltInList(name as BuiltInListName, readAsset));
  loaded.set(name, list);
  return list;
}
