/** Definitions from the list that a game was checked against. Only a user's list has any. */
import type { CheckedGame } from '../../lib/review/checked-game';
import { storedLists } from '../../lib/storage/list-store';
import { words as wordDesk } from '../../lib/workers/client';
import { answerTo } from '../ui/actions.svelte';

async function define(
  list: string | undefined,
  words: string[],
): Promise<Map<string, string> | undefined> {
  if (!list || !(await storedLists()).some(({ name }) => name === list)) return undefined;
  return wordDesk.define(list, words);
}

/** Call it as a component starts. */
export function definitionsIn(
  game: () => CheckedGame,
  words: () => string[],
): (word: string) => string | undefined {
  // A failure is passed over: the check itself reports a list that cannot be read.
  const answer = answerTo(() => {
    const { bingos } = game();
    return define(bingos?.searched ? bingos.wordList : undefined, words());
  });
  return (word) => answer.current?.get(word);
}
