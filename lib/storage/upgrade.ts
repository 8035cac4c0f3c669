/** Moves what 0.1.0 kept in the extension's own storage into the library. */
import * as v from 'valibot';
import { announceChange, readValue, withDatabase, writeValue } from './database';
import { gameOfDraft, looseGame, withDraft } from './game-json';
import { SETTINGS } from './settings';
import { changeGames } from './shelf';

/** Returns whether the value is now in the library. Doing it twice changes nothing. */
async function adopt(key: string, value: unknown): Promise<boolean> {
  const schema = SETTINGS.get(key);
  if (schema) {
    if (!v.is(schema, value)) return false;
    await writeValue('settings', key, (await readValue('settings', key)) ?? value);
    announceChange('choices');
    return true;
  }
  const [, kind, name] = /^(draft-|inbox-|site-import-1 )(.+)/.exec(key) ?? [];
  if (kind === 'site-import-1 ') {
    const note = { id: name, subject: name, added: 0, isSite: true };
    return !!(await withDatabase((database) => database.put('jobs', note)));
  }
  // The inbox held a game that a popup had checked, and the library had not yet taken.
  const waiting = kind === 'inbox-' && !!value && { id: name, addedAt: Date.now(), source: value };
  const game = waiting ? looseGame(waiting) : kind === 'draft-' && gameOfDraft(value);
  if (!game) return false;
  const rules = await withDatabase((database) => database.get('gameRules', game.id));
  await changeGames([game.id], (own) => withDraft(own, game), { ...game, rules });
  return true;
}

/**
 * A key is removed only once its value is safely stored, so an interruption loses nothing. What
 * cannot be read stays where it is.
 */
export async function adoptOldStorage(area: {
  get(): Promise<Record<string, unknown>>;
  remove(key: string): Promise<void>;
}): Promise<void> {
  for (const [key, value] of Object.entries(await area.get())) {
    if (await adopt(key, value)) await area.remove(key);
  }
}
