/** The word lists that any page or worker can use. */
import { isBuiltIn, loadBuiltInList, loadShippedGraph } from '../lexicon/built-in';
import { toWordList } from '../lexicon/compile-list';
import type { WordList } from '../lexicon/word-list';
import type { Transcript } from '../record/transcript';
import { chooseList, resolveListName } from '../review/choose-list';
import type { RuleSet } from '../rules/rule-set';
import type { CheckSettings } from './stamp';
import { choicesAmong, loadCompiled, storedLists } from './list-store';
import type { ListChoice, StoredList } from './list-store';
import { assetsIn } from './read-asset';

/** By a built-in list's name, or a stored one's id and name. */
const loaded = new Map<string, Promise<WordList>>();
const keyOf = ({ id, name }: StoredList): string => id + name;

/** The built-in lists serve even if the library cannot be read. */
const readableLists = (): Promise<StoredList[]> => storedLists().catch(() => []);

const readAsset = assetsIn('words');

async function readList(name: string, stored?: StoredList): Promise<WordList> {
  if (isBuiltIn(name)) return loadBuiltInList(name, readAsset);
  const compiled = stored && (await loadCompiled(stored.id));
  if (!compiled) throw new Error(`The word list “${name}” has been removed or renamed.`);
  return toWordList({ ...compiled, name }, await loadShippedGraph('everyday', readAsset));
}

export const listChoices = async (): Promise<ListChoice[]> => choicesAmong(await readableLists());

/** `known` saves a look in the database, for a caller that has just listed it. */
export async function loadList(chosen: string, known?: StoredList[]): Promise<WordList> {
  const lists = known ?? (await readableLists());
  const name = resolveListName(chosen, lists);
  const stored = lists.find((each) => each.name === name);
  const key = stored ? keyOf(stored) : name;
  let list = loaded.get(key);
  if (!list) {
    for (const old of loaded.keys()) {
      if (!isBuiltIn(old) && !lists.map(keyOf).includes(old)) loaded.delete(old);
    }
    loaded.set(key, (list = readList(name, stored)));
    list.catch(() => loaded.delete(key));
  }
  return list;
}

/** The list that a game is checked against. */
export const listFor = (
  transcript: Transcript,
  { tileSet }: RuleSet,
  { list, lists = [] }: CheckSettings,
): Promise<WordList> =>
  loadList(chooseList(transcript, tileSet, lists, { usualList: list }).name, lists);
