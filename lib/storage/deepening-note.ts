/** Which of the library's games the user wants deepened, so that any page can go on with them. */
import { announceChange, readValue, withDatabase } from './database';

export type DeepeningScope =
  | { kind: 'library' }
  | { kind: 'player'; name: string }
  | { kind: 'event'; name: string; id: string };

export interface DeepeningProgress {
  /** In games. The one in hand counts for the share of its turns that are settled. */
  done: number;
  total: number;
  /** Why games were passed over, a sentence each. */
  failures: string[];
}

export interface DeepeningNote {
  /** New for each request, so that a run that was replaced changes nothing. */
  id: string;
  scope: DeepeningScope;
  status: 'running' | 'paused' | 'finished';
  progress?: DeepeningProgress;
  /** Why it paused by itself. */
  problem?: string;
}

const KEY = 'deepening';

export const loadDeepening = async (): Promise<DeepeningNote | undefined> =>
  (await readValue('settings', KEY)) as DeepeningNote | undefined;

/** In one transaction, so that one page's progress cannot undo another's pause. */
export async function changeDeepening(
  changed: (note?: DeepeningNote) => DeepeningNote | undefined,
): Promise<void> {
  const isChanged = await withDatabase(async (database) => {
    const transaction = database.transaction('settings', 'readwrite');
    async function change(): Promise<boolean> {
      const { store } = transaction;
      const before = (await store.get(KEY)) as DeepeningNote | undefined;
      const note = changed(before);
      if (note === before) return false;
      await (note ? store.put(note, KEY) : store.delete(KEY));
      return true;
    }
    return (await Promise.all([change(), transaction.done]))[0];
  });
  if (isChanged) announceChange('deepening');
}
