/**
 * Each review tab and side panel has a slot that holds its game until the browser closes. That is
 * how a game is handed over, and how it survives a reload.
 */
import { strFromU8, strToU8 } from 'fflate';
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import type { GameSource } from './game-source';

export type Slot = `session:game-${'tab' | 'panel'}-${number}`;

interface StoredGame {
  name: string;
  /** Storage holds JSON only, so bytes are kept one to a character. */
  content: string;
  isBytes: boolean;
  /** Tells a page's own writes from hand-overs, and one hand-over of a game from the next. */
  writer: string;
}

const THIS_PAGE = crypto.randomUUID();

export const tabSlot = (tabId: number): Slot => `session:game-tab-${tabId}`;
export const panelSlot = (windowId: number): Slot => `session:game-panel-${windowId}`;

export async function currentWindowId(): Promise<number> {
  return (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT;
}

export async function ownSlot(): Promise<Slot> {
  const tab = await browser.tabs.getCurrent();
  return tab?.id === undefined ? panelSlot(await currentWindowId()) : tabSlot(tab.id);
}

export function fillSlot(slot: Slot, { name, content }: GameSource): Promise<void> {
  const isBytes = typeof content !== 'string';
  const text = isBytes ? strFromU8(content, true) : content;
  return storage.setItem<StoredGame>(slot, { name, content: text, isBytes, writer: THIS_PAGE });
}

export const emptySlot = (slot: Slot): Promise<void> => storage.removeItem(slot);

/** Reports the slot's game now, and each one handed over for as long as the page lives. */
export async function followSlot(slot: Slot, onGame: (source: GameSource) => void): Promise<void> {
  const report = (stored: StoredGame | null): void => {
    if (!stored || stored.writer === THIS_PAGE) return;
    const { name, content, isBytes } = stored;
    onGame({ name, content: isBytes ? strToU8(content, true) : content });
  };
  storage.watch<StoredGame>(slot, report);
  report(await storage.getItem<StoredGame>(slot));
}
