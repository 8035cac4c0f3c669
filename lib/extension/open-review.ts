/** Opens the review somewhere else, handing over a game or an errand if there is one. */
import { browser } from 'wxt/browser';
import { leaveErrand, type Errand } from './errands';
import { fillSlot, panelSlot, tabSlot, type Slot, type SlotGame } from './game-slots';

interface FirefoxApi {
  sidebarAction?: { open(): Promise<void> };
}

export type HandOver = SlotGame | { errand: Errand };

export const handOver = (slot: Slot, what: HandOver): Promise<void> =>
  typeof what === 'object' && 'errand' in what
    ? leaveErrand(slot, what.errand)
    : fillSlot(slot, what);

export async function openInTab(what?: HandOver, hash = ''): Promise<void> {
  // An active tab would close the popup before the game is handed over.
  const url = browser.runtime.getURL('/review.html') + hash;
  const { id } = await browser.tabs.create({ url, active: false });
  if (id === undefined) throw new Error('The browser did not open a tab.');
  if (what) await handOver(tabSlot(id), what);
  await browser.tabs.update(id, { active: true });
}

/** Browsers allow this only directly in a click, so nothing may be awaited before it. */
export async function openInPanel(windowId: number, what?: HandOver): Promise<void> {
  const { sidebarAction } = browser as FirefoxApi;
  await Promise.all([
    what && handOver(panelSlot(windowId), what),
    sidebarAction ? sidebarAction.open() : browser.sidePanel.open({ windowId }),
  ]);
}
