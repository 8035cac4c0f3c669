/** A `.gcg` file on any site. cross-tables keeps its annotated games as such files. */
import { auditGame } from '../audit/audit-game';
import { decodeText } from '../formats/decode-text';
import { refuseWebPage, requireSuccess, type SiteClient } from './client';
import { SiteError } from './failure';
import { readFetched, type FetchedGame } from './fetched-game';
import { decoded, gamePage } from './recognise';

const isOnCrossTables = (url: string): boolean =>
  /(^|\.)cross-tables\.com\.?$/.test(new URL(url).hostname);

export async function fetchGcgFile(url: string, client: SiteClient): Promise<FetchedGame> {
  const reply = await client.request(url);
  requireSuccess(reply);
  refuseWebPage(reply);
  const content = reply.bytes;
  // Its games may be live broadcasts, and only the record can show that one is over.
  const source = [url, reply.url].find(isOnCrossTables);
  if (source && hasNotBegun(content)) throw new SiteError('in-progress', url);
  const transcripts = readFetched(content, url);
  if (source && !transcripts.every((each) => auditGame(each).verdict.finished)) {
    throw new SiteError('in-progress', url);
  }

  const { pathname } = new URL(source ?? url);
  const name = decoded(pathname.slice(pathname.lastIndexOf('/') + 1));
  const id = /^\/annotated\/selfgcg\/\d+\/anno(\d+)\.gcg$/.exec(pathname)?.[1];
  const page = source && id ? gamePage('cross-tables', id, source) : { key: `file:${url}`, url };
  return { key: page.key, name, url: page.url, content };
}

function hasNotBegun(content: Uint8Array): boolean {
  const text = decodeText(content);
  return /^#player1\b/m.test(text) && !/^[ \t]*>/m.test(text);
}
