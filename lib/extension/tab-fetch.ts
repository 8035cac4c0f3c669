/** A click on the toolbar or a menu lets Firefox script the tab, but not fetch from its site. */
import { browser } from 'wxt/browser';
import { LIMITS } from '../record/limits';
import type { ClientOptions } from '../sites/client';
import { isOffLimits } from './page-text';

interface TabReply {
  status: number;
  body: Blob;
}

/** Runs in the page, so it can use nothing from this module. It stops reading once past `most` bytes. */
async function download(url: string, init: RequestInit, most: number): Promise<TabReply> {
  const { status, body } = await fetch(url, { ...init, mode: 'same-origin' });
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    if ((size += next.value.byteLength) > most) await reader?.cancel();
  }
  return { status, body: new Blob(chunks) };
}

async function askActiveTab(url: string, init: RequestInit): Promise<Response | undefined> {
  const [{ id, url: tabUrl } = {}] = await browser.tabs.query({
    active: true,
    currentWindow: true,
  });
  if (id === undefined || !tabUrl || isOffLimits(tabUrl)) return undefined;
  if (new URL(tabUrl).origin !== new URL(url).origin) return undefined;
  const [{ result }] = await browser.scripting.executeScript({
    target: { tabId: id },
    func: download,
    args: [url, init, LIMITS.siteReplyBytes],
  });
  return result && new Response(result.body, { status: result.status });
}

/** A `fetch` for a file, which in Firefox asks through the open tab if the file is on its site. */
export const fetchFile: ClientOptions['fetch'] = async (url, init) => {
  if (!import.meta.env.FIREFOX) return fetch(url, init);
  // A signal cannot cross to the page, so it only ends the wait.
  const { signal, ...plain } = init;
  const aborted = new Promise<undefined>((end) =>
    signal?.addEventListener('abort', () => end(undefined)),
  );
  const reply = await Promise.race([askActiveTab(url, plain).catch(() => undefined), aborted]);
  return reply ?? fetch(url, init);
};
