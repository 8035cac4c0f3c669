/** How each site's games and lists are fetched. */
import type { SiteClient } from './client';
import { fetchCrossTablesGame, listCrossTablesGames } from './cross-tables';
import type { FetchedGame, ListedGame } from './fetched-game';
import type { GamePage, ListPage, Site } from './recognise';
import { WooglesApi } from './woogles-api';
import { fetchWooglesGame } from './woogles-game';
import { listWooglesGames } from './woogles-lists';

interface Fetcher {
  /** Throws the `in-progress` error unless the game is known to be over. */
  game: (page: GamePage, client: SiteClient) => Promise<FetchedGame>;
  /** For a site that has lists. */
  list?: (page: ListPage, client: SiteClient) => AsyncIterable<ListedGame[]>;
}

export const FETCHERS: Record<Site, Fetcher> = {
  woogles: {
    game: (page, client) => fetchWooglesGame(page, new WooglesApi(client, page.url)),
    list: listWooglesGames,
  },
  'cross-tables': { game: fetchCrossTablesGame, list: listCrossTablesGames },
};
