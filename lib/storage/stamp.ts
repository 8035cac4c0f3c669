/** A summary is stale once the analyser, the rules or the word lists behind it have changed. */
import { version } from '../../package.json';
import type { HouseRules } from '../formats/rules-file';
import type { StoredList } from './list-store';
import { rulesText } from './same-rules';
import type { LibraryEntry } from './records';

/** The user's choices that a summary depends on. */
export interface CheckSettings {
  /** For games that name no lexicon. Without it, `chooseList` decides. */
  list?: string;
  lists?: StoredList[];
  defaultRules?: HouseRules;
  /** By game id. */
  gameRules?: Map<string, HouseRules>;
}

/** FNV-1a. It keeps stamps short, and only has to tell one user's choices apart. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** `namesList`: the game's own lexicon decides its list, whichever the user prefers. */
export function stamper(settings: CheckSettings): (id: string, namesList: boolean) => string {
  const { list = '', lists = [], defaultRules, gameRules } = settings;
  const usualRules = defaultRules ? `default:${digest(rulesText(defaultRules))}` : 'detected';
  const stored = digest(lists.map(({ id, name }) => id + name).join());
  return (id, namesList) => {
    const chosen = gameRules?.get(id);
    const rules = chosen ? `chosen:${digest(rulesText(chosen))}` : usualRules;
    return `${version} ${rules} ${stored} ${namesList ? 'named' : `guessed:${list}`}`;
  };
}

export function freshness(settings: CheckSettings): (id: string, stamp: string) => boolean {
  const stampOf = stamper(settings);
  return (id, stamp) => stamp === stampOf(id, false) || stamp === stampOf(id, true);
}

export function staleEntries(entries: LibraryEntry[], settings: CheckSettings): LibraryEntry[] {
  const isFresh = freshness(settings);
  return entries.filter(({ id, stamp }) => !isFresh(id, stamp));
}
