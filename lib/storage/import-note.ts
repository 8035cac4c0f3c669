/** A note of each import under way, so that one cut short by a closed page can be taken up again. */
import { browser } from 'wxt/browser';

const PREFIX = 'site-import-1 ';

/** The page holds a lock while it works, and the browser frees it however the page ends. */
export function whileNoted<Result>(url: string, work: () => Promise<Result>): Promise<Result> {
  const key = PREFIX + url;
  return navigator.locks.request(key, { mode: 'shared' }, async () => {
    // A full disk is reported when the first game is saved.
    await browser.storage.local.set({ [key]: true }).catch(() => undefined);
    return work().finally(() => forgetImport(url));
  });
}

export const forgetImport = (url: string): Promise<void> =>
  browser.storage.local.remove(PREFIX + url);

/** The address of an import that no page is running any more. */
export async function interruptedImport(): Promise<string | undefined> {
  const { held = [] } = await navigator.locks.query();
  return Object.keys(await browser.storage.local.get())
    .find((key) => key.startsWith(PREFIX) && !held.some(({ name }) => name === key))
    ?.slice(PREFIX.length);
}
