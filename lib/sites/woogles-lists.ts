/** The games of a Woogles profile, tournament, club or collection, a page at a time. */
import * as v from 'valibot';
import type { SiteClient } from './client';
import { failureOf } from './failure';
import type { ListedGame } from './fetched-game';
import { gamePage, type ListPage } from './recognise';
import { GameInfo, WooglesApi } from './woogles-api';
import { fetchWooglesGame } from './woogles-game';

const PAGE_SIZE = 100;

/** Paged lists never end: the caller stops at a page that adds nothing. */
export async function* listWooglesGames(
  { list, id, url }: ListPage,
  client: SiteClient,
): AsyncGenerator<ListedGame[]> {
  const api = new WooglesApi(client, url);
  const listed = (row: { game_id: string; is_annotated?: boolean }): ListedGame => {
    const page = gamePage('woogles', row.game_id, url, row.is_annotated);
    const info = v.safeParse(GameInfo, row);
    const known = info.success ? info.output : undefined;
    return { page, fetch: () => fetchWooglesGame(page, api, known) };
  };

  if (list === 'collection') {
    const { collection } = await api.call('GetCollection', { collection_uuid: id });
    yield collection.games.map(listed);
  } else if (list === 'player') {
    for (let offset = 0; ;) {
      const request = { username: id, num_games: PAGE_SIZE, offset };
      const { game_info } = await api.call('GetRecentGames', request);
      yield game_info.map(listed);
      offset += game_info.length;
    }
  } else {
    const request = { id: await tournamentId(id, api), num_games: PAGE_SIZE };
    // The server drops damaged rows after paging, so a short page still used up a whole one.
    for (let offset = 0; ; offset += PAGE_SIZE) {
      const { games } = await api.call('RecentGames', { ...request, offset });
      yield games.map(listed);
    }
  }
}

/** A slug may have several segments, and a page's path may go on past it. */
export async function tournamentId(slug: string, api: WooglesApi): Promise<string> {
  try {
    return (await api.call('GetTournamentMetadata', { slug })).metadata.id;
  } catch (error) {
    const shorter = /^(\/[^/]+\/.+)\/[^/]*$/.exec(slug)?.[1];
    if (!shorter || failureOf(error).code !== 'not-found') throw error;
    return tournamentId(shorter, api);
  }
}
