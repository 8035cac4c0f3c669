/** Work that the popup or a menu leaves for a panel or tab. Unlike a game, it is taken only once. */
import { storage } from 'wxt/utils/storage';
import type { Slot } from './game-slots';

export type Errand =
  | { kind: 'open'; url: string; tabUrl?: string }
  | { kind: 'import'; url: string }
  | { kind: 'explain'; problem: string };

const keyOf = (slot: Slot): `session:${string}` => `${slot}-errand`;

export const leaveErrand = (slot: Slot, errand: Errand): Promise<void> =>
  storage.setItem(keyOf(slot), errand);

/** Reports the waiting errand, and each one left for as long as the page lives. */
export async function takeErrands(slot: Slot, onErrand: (errand: Errand) => void): Promise<void> {
  const take = (errand: Errand | null): void => {
    if (!errand) return;
    void storage.removeItem(keyOf(slot));
    onErrand(errand);
  };
  storage.watch<Errand>(keyOf(slot), take);
  take(await storage.getItem<Errand>(keyOf(slot)));
}
