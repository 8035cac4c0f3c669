/** Drafts and settings, which live in the extension's storage and not in the database. */
import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { HouseRulesSchema } from '../formats/rules-file';
import { isSoundDraft } from './draft-schema';
import { DRAFT_PREFIX } from './drafts';
import type { Pairs } from './backup-format';

/** Listing a setting here has it backed up and restored. */
const SETTINGS = new Map<string, v.GenericSchema>([
  ['preferredList', v.string()],
  ['defaultRules', HouseRulesSchema],
  ['practicePlayer', v.string()],
]);

export async function dumpLocalData(): Promise<Pairs> {
  const all = Object.entries(await browser.storage.local.get());
  return all.filter(([key]) => key.startsWith(DRAFT_PREFIX) || SETTINGS.has(key));
}

/** A setting that the user has chosen here stays. Returns what was damaged. */
export async function restoreLocalData(pairs: Pairs): Promise<string[]> {
  const own = await browser.storage.local.get();
  const restored: Record<string, unknown> = {};
  const failures: string[] = [];
  for (const [key, value] of pairs) {
    const schema = SETTINGS.get(key);
    if (schema && v.is(schema, value)) restored[key] = own[key] ?? value;
    else if (key.startsWith(DRAFT_PREFIX) && isSoundDraft(value)) {
      const draft = value as { id: string; savedAt: number };
      const twin = own[DRAFT_PREFIX + draft.id] as typeof draft | undefined;
      // A sheet that has changed since the backup is kept beside its older self.
      const id = twin && twin.savedAt !== draft.savedAt ? `${draft.id}-${draft.savedAt}` : draft.id;
      restored[DRAFT_PREFIX + id] = own[DRAFT_PREFIX + id] ?? { ...draft, id };
    } else failures.push(`The backup's "${key}" is damaged.`);
  }
  await browser.storage.local.set(restored);
  return failures;
}
