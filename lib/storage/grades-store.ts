/** Reads and writes the engine's grades. shelf.ts drops them when a game is changed or deleted. */
import type { GameGrades } from '../tournament/game-grades';
import { withDatabase } from './database';
import type { StoredGame, StoredGrades } from './records';
import { freshness, type CheckSettings } from './settings';

/** Grades that rest on other rules, another word list or another version count as absent. */
export function loadGrades(
  ids: string[],
  settings: CheckSettings,
): Promise<(GameGrades | undefined)[]> {
  const isFresh = freshness(settings);
  return withDatabase((database) => {
    const { store } = database.transaction('grades');
    return Promise.all(
      ids.map(async (id) => {
        const stored = await store.get(id);
        return stored && isFresh(stored.stamp) ? stored.grades : undefined;
      }),
    );
  });
}

/** Passes over a game that was changed or deleted while it was being graded. */
export function putGrades(
  { id, addedAt, revision }: StoredGame,
  stored: StoredGrades,
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['games', 'grades'], 'readwrite');
    async function put(): Promise<void> {
      const now = (await transaction.objectStore('games').get(id))?.game;
      if (now?.addedAt !== addedAt || now.revision !== revision) return;
      await transaction.objectStore('grades').put(stored, id);
    }
    await Promise.all([put(), transaction.done]);
  });
}
