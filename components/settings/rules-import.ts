import { isBackup } from '../../lib/formats/backup';
import { readRules } from '../../lib/formats/rules-file';
import { LIMITS } from '../../lib/record/limits';
import { replaceRules, savedRules } from '../../lib/storage/settings';
import { canonicalText } from '../../lib/storage/versions';
import { libraryJobs } from '../session/jobs.svelte';
import { Actions } from '../ui/actions.svelte';

/** Leaves room for a copy's number within the longest name. */
const STEM_LENGTH = 54;

class RulesImport extends Actions {
  take(input: File | string): Promise<void> {
    const subject = typeof input === 'string' ? 'The code' : input.name;
    return this.attempt(this.#import(input), `${subject} was not imported`);
  }

  /** Nothing is replaced: other rules of the same name get a number. */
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
    const saved = new Map((await savedRules()).map((each) => [each.name, each]));
    const stem = [...house.name].slice(0, STEM_LENGTH).join('').trim();
    for (let copy = 2; saved.has(house.name); copy++) {
      if (canonicalText(house) === canonicalText(saved.get(house.name))) break;
      house.name = `${stem} (${copy})`;
    }
    const isNew = !saved.has(house.name);
    if (isNew) await replaceRules(undefined, house);
    const title = `${isNew ? 'Imported' : 'You already have'} “${house.name}”`;
    this.outcome = { tone: 'good', title };
  }
}

export const rulesImport = new RulesImport();
