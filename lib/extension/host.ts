/** What the extension does for the views: their `Host`. */
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import type { Errand, Whereabouts } from '../storage/records';
import { adoptOldStorage } from '../storage/upgrade';
import { openInTab, ownSlot, takeErrands } from './hand-over';
import { fetchFile } from './tab-fetch';

/** A click on the toolbar or a menu opens the tab's own origin to fetches, though not in Firefox. */
const isLentByTab = (origin: string, tabUrl = ''): boolean =>
  !import.meta.env.FIREFOX && tabUrl.startsWith(origin.replace(/\*$/, ''));

const slot = ownSlot();

const host = {
  fetchFile,
  openInTab,

  /** Sites outside the manifest cannot be asked for, and answer only if they choose. */
  async needsAccess(origins: readonly string[], tabUrl?: string): Promise<boolean> {
    const optional: string[] = browser.runtime.getManifest().optional_host_permissions ?? [];
    const wanted = origins.filter(
      (origin) => optional.includes(origin) && !isLentByTab(origin, tabUrl),
    );
    return wanted.length > 0 && !(await browser.permissions.contains({ origins: wanted }));
  },

  askForAccess: (origins: readonly string[]): Promise<boolean> =>
    browser.permissions.request({ origins: [...origins] }),

  recall: async (): Promise<Whereabouts | undefined> =>
    (await storage.getItem<Whereabouts>(await slot)) ?? undefined,

  remember: (whereabouts: Whereabouts): void =>
    void slot.then((own) => storage.setItem(own, whereabouts)),

  takeErrands: async (onErrand: (errand: Errand) => void): Promise<void> =>
    takeErrands(await slot, onErrand),
};

/** What an earlier release stored is brought up to date first. If that fails, the next page tries. */
export async function startHost(): Promise<typeof host> {
  // With `unlimitedStorage`, Firefox agrees to this without a question, and Chrome has no need of it.
  if (import.meta.env.FIREFOX) navigator.storage.persist().catch(console.warn);
  await adoptOldStorage(browser.storage.local).catch(console.warn);
  return host;
}
