/** Opens the review somewhere else, handing over a game if there is one. */
import { browser } from 'wxt/browser';
import { fillSlot, panelSlot, tabSlot, type SlotGame } from './game-slots';

interface FirefoxApi {
  sidebarAction?: { open(): Promise<void> };
}

export async function openInTab(game?: SlotGame, hash = ''): Promise<void> {
  // An active tab would close the popup before the game is handed over.
  const url = browser.runtime.getURL('/review.html') + hash;
  const { id } = await browser.tabs.create({ url, active: false });
  if (id === undefined) throw new Error('The browser did not open a tab.');
  if (game) await fillSlot(tabSlot(id), game);
  await browser.tabs.update(id, { active: true });
}

/** Browsers allow this only directly in a click, so nothing may be awaited before it. */
export async function openInPanel(windowId: number, game?: SlotGame): Promise<void> {
  const { sidebarAction } = browser as FirefoxApi;
  await Promise.all([
    game && fillSlot(panelSlot(windowId), game),
    sidebarAction ? sidebarAction.open() : browser.sidePanel.open({ windowId }),
  ]);
}
