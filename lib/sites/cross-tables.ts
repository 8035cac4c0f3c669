/** cross-tables.com: annotated games, and a player's list of them. */
import { requireSuccess, type SiteClient } from './client';
import { SiteError } from './failure';
import type { FetchedGame, ListedGame } from './fetched-game';
import { fetchGcgFile } from './gcg-file';
import { gamePage, type GamePage, type ListPage } from './recognise';

const GAMES_PER_FOLDER = 100;
const GAME_LINK = /\bannotated\.php\?u=0*([1-9]\d{0,11})(?!\d)/g;

export function fetchCrossTablesGame(page: GamePage, client: SiteClient): Promise<FetchedGame> {
  const folder = Math.floor(Number(page.id) / GAMES_PER_FOLDER);
  const file = new URL(`/annotated/selfgcg/${folder}/anno${page.id}.gcg`, page.url);
  return fetchGcgFile(file.href, client);
}

export async function* listCrossTablesGames(
  { url }: ListPage,
  client: SiteClient,
): AsyncGenerator<ListedGame[]> {
  const reply = await client.request(url);
  requireSuccess(reply);
  const html = new TextDecoder().decode(reply.bytes);
  if (!/<[a-z]/i.test(html)) throw new SiteError('malformed', url);
  yield Array.from(html.matchAll(GAME_LINK), ([, id]) => {
    const page = gamePage('cross-tables', id, url);
    return { page, fetch: () => fetchCrossTablesGame(page, client) };
  });
}
