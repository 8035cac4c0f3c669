/** What the popup does, unasked, about the page that it was opened on. */
import { browser } from 'wxt/browser';
import { findGames } from '../../lib/extension/page-finds';
import { readPage } from '../../lib/extension/page-text';
import { recognisePage } from '../../lib/sites/recognise';
import type { Session } from '../session/session.svelte';
import type { PageSeen } from './fair-play';

interface Tab {
  id?: number;
  url?: string;
}

export const activeTab = async (): Promise<Tab> =>
  (await browser.tabs.query({ active: true, currentWindow: true })).at(0) ?? {};

/** Opens the page's game if there is one clear choice, and returns all that there is to choose from. */
export async function openTab(session: Session, { id, url }: Tab): Promise<PageSeen> {
  if (id === undefined || !url) return {};
  const { online } = session;
  online.tabUrl = url;

  const page = recognisePage(url);
  if (page) await online.open(url);
  // An address that ends in .gcg may be a page that shows the file.
  const isWebPage = online.state?.kind === 'failed' && online.state.code === 'html-page';
  if (page && !(page.kind === 'file' && isWebPage)) return { url };

  const text = await readPage(id, url);
  const finds = text && findGames(text);
  const only = finds?.selected ?? (finds?.shown.length === 1 ? finds.shown[0] : undefined);
  if (only && !session.name) await session.receive([only]);
  return { url, finds };
}
