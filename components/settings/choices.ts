/** The saved rules and word lists, kept up to date for as long as a component shows them. */
import { createSubscriber } from 'svelte/reactivity';
import type { HouseRules } from '../../lib/formats/rules-file';
import { onChange } from '../../lib/storage/database';
import { currentSettings, savedRules, type CheckSettings } from '../../lib/storage/settings';
import { reasonOf } from '../ui/actions.svelte';

interface Choices extends CheckSettings {
  houses: HouseRules[];
  /** Why the library could not be read. */
  problem?: string;
}

let current: Choices = { houses: [], lists: [] };

async function read(): Promise<Choices> {
  const settings = await currentSettings();
  return savedRules().then(
    (houses) => ({ ...settings, houses }),
    (error) => ({ ...settings, houses: [], problem: reasonOf(error) }),
  );
}

const subscribe = createSubscriber((update) => {
  async function reload(): Promise<void> {
    current = await read();
    update();
  }
  void reload();
  return onChange(reload, 'choices');
});

export function choices(): Choices {
  subscribe();
  return current;
}
