/** Fetches one finished game, or says why not. */
import { SiteClient, type ClientOptions } from './client';
import { failureOf, type SiteFailure } from './failure';
import type { FetchedGame } from './fetched-game';
import { FETCHERS } from './fetchers';
import { fetchGcgFile } from './gcg-file';
import type { FilePage, GamePage } from './recognise';

export type { FetchedGame, SiteFailure };

/** Someone is waiting, so a busy site is reported at once and not asked again. */
export async function fetchGame(
  page: GamePage | FilePage,
  options: ClientOptions,
): Promise<{ game: FetchedGame } | { failure: SiteFailure }> {
  try {
    return { game: await gameAt(page, new SiteClient(options)) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

function gameAt(page: GamePage | FilePage, client: SiteClient): Promise<FetchedGame> {
  if (page.kind === 'file') return fetchGcgFile(page.url, client);
  return FETCHERS[page.site].game(page, client);
}
