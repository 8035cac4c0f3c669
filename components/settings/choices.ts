/** The saved rules and word lists, kept up to date for as long as a component shows them. */
import { createSubscriber } from 'svelte/reactivity';
import { onChoicesChange } from '../../lib/storage/check-settings';
import { savedRules } from '../../lib/storage/house-rules';
import { storedLists, type StoredList } from '../../lib/storage/list-store';
import { chosenList, defaultRules } from '../../lib/storage/settings';
import type { HouseRules } from '../../lib/formats/rules-file';
import { reasonOf } from '../ui/actions.svelte';

interface Choices {
  houses: HouseRules[];
  lists: StoredList[];
  defaultRules?: HouseRules;
  preferredList?: string;
  /** Why the library could not be read. */
  problem?: string;
}

let current: Choices = { houses: [], lists: [] };

async function read(): Promise<Choices> {
  const settings = {
    defaultRules: (await defaultRules.getValue()) ?? undefined,
    preferredList: await chosenList(),
  };
  return Promise.all([savedRules(), storedLists()]).then(
    ([houses, lists]) => ({ ...settings, houses, lists }),
    (error) => ({ ...settings, houses: [], lists: [], problem: reasonOf(error) }),
  );
}

const subscribe = createSubscriber((update) => {
  async function reload(): Promise<void> {
    current = await read();
    update();
  }
  void reload();
  return onChoicesChange(reload);
});

export function choices(): Choices {
  subscribe();
  return current;
}
