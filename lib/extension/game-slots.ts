/**
 * Each review tab and side panel has a slot that holds its game until the browser closes. That is
 * how a game is handed over, and how it survives a reload.
 */
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import type { GameSource } from '../storage/game-source';
import { packSource, unpackSource, type StoredSource } from '../storage/stored-source';

export type Slot = `session:game-${'tab' | 'panel'}-${number}`;

/** A source to read, or the id of a draft. */
export type SlotGame = GameSource | string;

interface StoredGame {
  game: StoredSource | string;
  /** Tells a page's own writes from hand-overs, and one hand-over of a game from the next. */
  writer: string;
}

export const THIS_PAGE = crypto.randomUUID();

export const tabSlot = (tabId: number): Slot => `session:game-tab-${tabId}`;
export const panelSlot = (windowId: number): Slot => `session:game-panel-${windowId}`;

export async function currentWindowId(): Promise<number> {
  return (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT;
}

export async function ownSlot(): Promise<Slot> {
  const tab = await browser.tabs.getCurrent();
  return tab?.id === undefined ? panelSlot(await currentWindowId()) : tabSlot(tab.id);
}

export function fillSlot(slot: Slot, held: SlotGame): Promise<void> {
  const game = typeof held === 'string' ? held : packSource(held);
  return storage.setItem<StoredGame>(slot, { game, writer: THIS_PAGE });
}

export const emptySlot = (slot: Slot): Promise<void> => storage.removeItem(slot);

/** Reports the slot's game now, and each one handed over for as long as the page lives. */
export async function followSlot(slot: Slot, onGame: (game: SlotGame) => void): Promise<void> {
  const report = (stored: StoredGame | null): void => {
    if (!stored || stored.writer === THIS_PAGE) return;
    onGame(typeof stored.game === 'string' ? stored.game : unpackSource(stored.game));
  };
  storage.watch<StoredGame>(slot, report);
  report(await storage.getItem<StoredGame>(slot));
}
