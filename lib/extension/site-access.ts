/** Leave to fetch from a game site, which the user gives one site at a time. */
import { browser } from 'wxt/browser';

const hostOf = (origin: string): string => origin.split('/')[2];

export const siteNameOf = (origins: readonly string[]): string =>
  hostOf(origins[0]).replace(/^(www|\*)\./, '');

/** A click on the toolbar or a menu opens the tab's own origin to fetches, though not in Firefox. */
const isLentByTab = (origin: string, tabUrl = ''): boolean =>
  !import.meta.env.FIREFOX && tabUrl.startsWith(origin.replace(/\*$/, ''));

/** Whether to ask first. Sites outside the manifest cannot be asked for, and answer only if they choose. */
export async function needsAccess(origins: readonly string[], tabUrl?: string): Promise<boolean> {
  const optional: string[] = browser.runtime.getManifest().optional_host_permissions ?? [];
  const wanted = origins.filter(
    (origin) => optional.includes(origin) && !isLentByTab(origin, tabUrl),
  );
  return wanted.length > 0 && !(await browser.permissions.contains({ origins: wanted }));
}

/** Browsers allow this only directly in a click, so nothing may be awaited before it. */
export const askForAccess = (origins: readonly string[]): Promise<boolean> =>
  browser.permissions.request({ origins: [...origins] });
