/** Fetches one finished game, or says why not. */
import { SiteClient, type ClientOptions } from './client';
import { fetchCrossTablesGame, fetchGcgFile } from './gcg-file';
import { failureOf, type SiteFailure } from './failure';
import type { FetchedGame } from './fetched-game';
import type { FilePage, GamePage, Site } from './recognise';
import { WooglesApi } from './woogles-api';
import { fetchWooglesGame } from './woogles-games';

export type { FetchedGame, SiteFailure };

/** Each throws the `in-progress` error unless the game is known to be over. */
const FETCHERS: Record<Site, (page: GamePage, client: SiteClient) => Promise<FetchedGame>> = {
  woogles: (page, client) => fetchWooglesGame(page, new WooglesApi(client, page.url)),
  'cross-tables': fetchCrossTablesGame,
};

/** Someone is waiting, so a busy site is reported at once and not asked again. */
export async function fetchGame(
  page: GamePage | FilePage,
  options: ClientOptions,
): Promise<{ game: FetchedGame } | { failure: SiteFailure }> {
  const client = new SiteClient(options);
  try {
    if (page.kind === 'file') return { game: await fetchGcgFile(page.url, client) };
    return { game: await FETCHERS[page.site](page, client) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
