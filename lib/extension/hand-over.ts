/**
 * Each review tab and side panel has a slot in the browser's session. It holds where the page was,
 * and any errand that the popup or a menu has left for it.
 */
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { readValue, writeValue } from '../storage/database';
import type { Errand, Incoming } from '../storage/records';

type Slot = `session:${'tab' | 'panel'}-${number}`;

interface FirefoxApi {
  sidebarAction?: { open(): Promise<void> };
}

export const tabSlot = (tabId: number): Slot => `session:tab-${tabId}`;
export const panelSlot = (windowId: number): Slot => `session:panel-${windowId}`;

export const emptySlot = (slot: Slot): Promise<void> =>
  storage.removeItems([slot, `${slot}-errand`]);

export async function currentWindowId(): Promise<number> {
  return (await browser.windows.getCurrent()).id ?? browser.windows.WINDOW_ID_CURRENT;
}

export async function ownSlot(): Promise<Slot> {
  const tab = await browser.tabs.getCurrent();
  return tab?.id === undefined ? panelSlot(await currentWindowId()) : tabSlot(tab.id);
}

/** The session holds only JSON, and little of it, so inputs wait in the library's database. */
export async function leaveErrand(slot: Slot, errand: Errand): Promise<void> {
  const isHeavy = errand.kind === 'receive';
  if (isHeavy) await writeValue('settings', 'handedOver', errand.inputs);
  await storage.setItem(`${slot}-errand`, isHeavy ? { ...errand, inputs: [] } : errand);
}

/** Reports the waiting errand, and each one left for as long as the page lives. */
export async function takeErrands(slot: Slot, onErrand: (errand: Errand) => void): Promise<void> {
  async function take(errand: Errand | null): Promise<void> {
    if (!errand) return;
    void storage.removeItem(`${slot}-errand`);
    if (errand.kind !== 'receive') return onErrand(errand);
    onErrand({
      ...errand,
      inputs: ((await readValue('settings', 'handedOver')) ?? []) as Incoming[],
    });
    await writeValue('settings', 'handedOver');
  }
  storage.watch<Errand>(`${slot}-errand`, take);
  await take(await storage.getItem<Errand>(`${slot}-errand`));
}

export async function openInTab(errand?: Errand): Promise<void> {
  const url = browser.runtime.getURL('/review.html') + (errand?.kind === 'go' ? errand.hash : '');
  // An active tab would close the popup before the errand is left.
  const { id } = await browser.tabs.create({ url, active: false });
  if (id === undefined) throw new Error('The browser did not open a tab.');
  if (errand) await leaveErrand(tabSlot(id), errand);
  await browser.tabs.update(id, { active: true });
}

/** Browsers allow this only directly in a click, so nothing may be awaited before it. */
export async function openInPanel(windowId: number, errand?: Errand): Promise<void> {
  const { sidebarAction } = browser as FirefoxApi;
  await Promise.all([
    errand && leaveErrand(panelSlot(windowId), errand),
    sidebarAction ? sidebarAction.open() : browser.sidePanel.open({ windowId }),
  ]);
}
