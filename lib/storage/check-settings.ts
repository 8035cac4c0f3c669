/** The user's choices that a check depends on, as a page gathers them for its workers. */
import type { HouseRules } from '../formats/rules-file';
import { onChange } from './changes';
import { readPairs } from './database';
import type { CheckSettings } from './stamp';
import { storedLists } from './list-store';
import { chosenList, defaultRules, onSettingsChange } from './settings';

/** A library that cannot be read must not stop a check. Keeping the game reports the fault. */
export async function currentSettings(): Promise<CheckSettings> {
  const [list, rules, lists, chosen] = await Promise.all([
    chosenList(),
    defaultRules.getValue(),
    storedLists().catch(() => []),
    readPairs('gameRules').catch(() => []),
  ]);
  const gameRules = new Map(chosen as [string, HouseRules][]);
  return { list, lists, defaultRules: rules ?? undefined, gameRules };
}

/** Reports changes to settings, word lists and rules, by any page. Returns how to stop. */
export function onChoicesChange(listener: () => void): () => void {
  const stops = [onChange(listener, 'choices'), onSettingsChange(listener)];
  return () => stops.forEach((stop) => stop());
}
