/** Stores of keys and JSON values. Listing one here has it backed up and restored. */
import * as v from 'valibot';
import { HouseRulesSchema } from '../formats/rules-file';
import { aliasResolver, mergeNames, type Aliases } from '../tournament/aliases';
import { eventSchema, mergeEvents } from './stored-event';
import { cardSchema } from './cards';
import type { Backup } from './backup-format';
import { announceChange } from './changes';
import { readPairs, withDatabase } from './database';

interface PlainStore {
  schema: v.GenericSchema;
  /** For a key that is in use. Without it, the value that is already there stays. */
  merge?(own: unknown, restored: unknown): unknown;
}

/** A name that the user has already given to someone stays theirs. */
function mergeAliases(own: Aliases, restored: Aliases): Aliases {
  let merged = own;
  for (const [shown, others] of Object.entries(restored)) {
    for (const other of others) {
      const isTaken = Object.hasOwn(merged, other) || aliasResolver(merged)(other) !== other;
      if (!isTaken) merged = mergeNames(merged, shown, other);
    }
  }
  return merged;
}

const PLAIN_STORES = {
  names: { schema: v.record(v.string(), v.array(v.string())), merge: mergeAliases },
  events: { schema: eventSchema, merge: mergeEvents },
  houseRules: { schema: HouseRulesSchema },
  gameRules: { schema: HouseRulesSchema },
  practice: { schema: cardSchema },
} satisfies Record<string, PlainStore>;

type StoreName = keyof typeof PLAIN_STORES;
const NAMES = Object.keys(PLAIN_STORES) as StoreName[];

export const readValue = (store: StoreName, key: string): Promise<unknown> =>
  withDatabase((database) => database.get(store, key));

export async function writeValue(store: StoreName, key: string, value: unknown): Promise<void> {
  await withDatabase((database) => database.put(store, value, key));
  announceChange();
}

export async function dumpStores(): Promise<Backup['stores']> {
  const stores: Backup['stores'] = {};
  for (const name of NAMES) stores[name] = await readPairs(name);
  return stores;
}

/** Returns what was damaged. */
export async function restoreStores(stores: Backup['stores']): Promise<string[]> {
  const failures: string[] = [];
  for (const name of NAMES) {
    const { schema, merge }: PlainStore = PLAIN_STORES[name];
    for (const [key, value] of stores[name] ?? []) {
      const own = await readValue(name, key);
      if (!v.is(schema, value)) failures.push(`The backup's "${key}" is damaged.`);
      else if (own === undefined) await writeValue(name, key, value);
      else if (merge) await writeValue(name, key, merge(own, value));
    }
  }
  return failures;
}
