import { isBackup } from '../../lib/formats/backup';
import { readRules, type HouseRules } from '../../lib/formats/rules-file';
import { LIMITS } from '../../lib/record/limits';
import { replaceRules, savedRules } from '../../lib/storage/settings';
import { canonicalText } from '../../lib/storage/versions';
import { libraryJobs } from '../session/jobs.svelte';
import { Actions } from '../ui/actions.svelte';

/** Leaves room for a copy's number within the longest name. */
const STEM_LENGTH = 54;

/** Nothing is replaced: other rules of the same name get a number. */
export async function keepRules(
  offered: HouseRules,
): Promise<{ kept: HouseRules; isNew: boolean }> {
  const house = { ...offered };
  const saved = new Map((await savedRules()).map((each) => [each.name, each]));
  const stem = [...house.name].slice(0, STEM_LENGTH).join('').trim();
  for (let copy = 2; saved.has(house.name); copy++) {
    if (canonicalText(house) === canonicalText(saved.get(house.name))) break;
    house.name = `${stem} (${copy})`;
  }
  const isNew = !saved.has(house.name);
  if (isNew) await replaceRules(undefined, house);
  return { kept: house, isNew };
}

class RulesImport extends Actions {
  take(input: File | string): Promise<void> {
    const subject = typeof input === 'string' ? 'The code' : input.name;
    return this.attempt(this.#import(input), `${subject} was not imported`);
  }

  async #import(input: File | string): Promise<void> {
    const content =
      typeof input === 'string'
        ? input
        : new Uint8Array(await input.slice(0, LIMITS.rulesBytes + 1).arrayBuffer());
    if (isBackup(content)) {
      const name = typeof input === 'string' ? 'Pasted text' : input.name;
      libraryJobs.offers = [...libraryJobs.offers, { name, content: input }];
      return;
    }
    const { house, refusal } = readRules(content);
    if (refusal) throw new Error(refusal.message);
    const { kept, isNew } = await keepRules(house);
    const title = `${isNew ? 'Imported' : 'You already have'} “${kept.name}”`;
    this.outcome = { tone: 'good', title };
  }
}

export const rulesImport = new RulesImport();
