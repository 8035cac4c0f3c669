/** Saved house rules, and each game's choice. A choice is a copy, so it outlives the saved rules. */
import type { HouseRules } from '../formats/rules-file';
import { announceChange } from './changes';
import { readPairs, withDatabase } from './database';
import { areSameRules } from './same-rules';
import { defaultRules } from './settings';

export const rulesOfPreset = ({ name, label }: { name: string; label: string }): HouseRules => ({
  version: 1,
  name: label,
  preset: name,
});

export const savedRules = async (): Promise<HouseRules[]> =>
  (await readPairs('houseRules')).map(([, house]) => house as HouseRules);

/** With no `after`, deletes. The default follows the rules that it was set to. */
export async function replaceRules(before?: HouseRules, after?: HouseRules): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('houseRules', 'readwrite');
    await Promise.all([
      before && store.delete(before.name),
      after && store.add(after, after.name),
      done,
    ]).catch((error: Error) => {
      if (error.name !== 'ConstraintError') throw error;
      throw new Error(`You already have house rules called “${after?.name}”. Choose another name.`);
    });
  });
  if (before && areSameRules(before, await defaultRules.getValue()))
    await defaultRules.setValue(after ?? null);
  announceChange('choices');
}

/** With no rules, the game's are detected again. */
export async function chooseGameRules(id: string, house?: HouseRules): Promise<void> {
  await withDatabase<unknown>((database) =>
    house ? database.put('gameRules', house, id) : database.delete('gameRules', id),
  );
  announceChange('choices');
}
