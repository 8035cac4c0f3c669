/** Opens the review somewhere else, handing over a game if there is one. */
import { browser } from 'wxt/browser';
import { fillSlot, panelSlot, tabSlot } from './game-slots';
import type { GameSource } from './game-source';

interface FirefoxApi {
  sidebarAction?: { open(): Promise<void> };
}

export async function openInTab(source?: GameSource): Promise<void> {
  // An active tab would close the popup before the game is handed over.
  const url = browser.runtime.getURL('/review.html');
  const { id } = await browser.tabs.create({ url, active: false });
  if (id === undefined) throw new Error('The browser did not open a tab.');
  if (source) await fillSlot(tabSlot(id), source);
  await browser.tabs.update(id, { active: true });
}

/** Browsers allow this only directly in a click, so nothing may be awaited before it. */
export async function openInPanel(windowId: number, source?: GameSource): Promise<void> {
  const { sidebarAction } = browser as FirefoxApi;
  await Promise.all([
    source && fillSlot(panelSlot(windowId), source),
    sidebarAction ? sidebarAction.open() : browser.sidePanel.open({ windowId }),
  ]);
}
