/** Woogles games, singly or by the list. A transcript is asked for only once its game is over. */
import * as v from 'valibot';
import { enumText, rulesFacts, IMPLIED_PRAGMAS, winnerPragma } from '../formats/woogles-json';
import type { SiteClient } from './client';
import { failureOf, oneLine, SiteError } from './failure';
import { readFetched, type FetchedGame, type ListedGame } from './fetched-game';
import { gamePage, type GamePage, type ListPage } from './recognise';
import { GameInfo, WooglesApi } from './woogles-api';

/** Values by pragma name; an empty one is unknown. */
type Facts = Record<string, string>;

/** `listed` saves a call where a list has already described the game. */
export async function fetchWooglesGame(
  { id, url: from }: GamePage,
  api: WooglesApi,
  listed?: GameInfo,
): Promise<FetchedGame> {
  const info = listed ?? (await api.call('GetMetadata', { game_id: id }));
  const isAnnotated = info.type === 'ANNOTATED';
  const { key, url } = gamePage('woogles', id, from, isAnnotated);
  const facts = await (isAnnotated ? annotatedFacts(id, api) : playedFacts(info, api));
  if (!facts) throw new SiteError('in-progress', url);

  const { gcg } = await api.call('GetGCG', { game_id: id });
  if (/^#player1\b/m.test(gcg) && !/^>/m.test(gcg)) throw new SiteError('no-moves', url);
  const written = readFetched(gcg, url)[0].pragmas.map(({ name }) => name);
  const lines = Object.entries(facts)
    .map(([name, value]) => [name, oneLine(value)])
    .filter(([name, value]) => value && value !== IMPLIED_PRAGMAS[name] && !written.includes(name))
    .map(([name, value]) => `#${name} ${value}\n`);
  const content = (gcg.endsWith('\n') ? gcg : `${gcg}\n`) + lines.join('');
  return { key, name: `${id}.gcg`, url, content };
}

async function playedFacts(info: GameInfo, api: WooglesApi): Promise<Facts | undefined> {
  if (info.game_end_reason === 'NONE') return undefined;
  const { lexicon, challenge_rule, rules } = info.game_request;
  // The GCG lists the starter first, and old metadata may not.
  const winner = info.players[1]?.first ? 1 - info.winner : info.winner;
  return {
    lexicon,
    'game-type': rules.variant_name,
    'board-layout': rules.board_layout_name,
    'tile-distribution': rules.letter_distribution_name,
    date: /^\d{4}-\d\d-\d\d/.exec(info.created_at)?.[0] ?? '',
    event: info.tournament_id ? await api.tournamentName(info.tournament_id) : info.league_slug,
    // A club's casual games have no division, and a round of 0 that means nothing.
    round: info.tournament_division && String(info.tournament_round + 1),
    division: info.tournament_division,
    'challenge-rule': enumText(challenge_rule),
    'end-reason': enumText(info.game_end_reason),
    winner: winnerPragma(info.game_end_reason, winner),
  };
}

/** No date: the site knows when the game was typed in, not when it was played. */
async function annotatedFacts(id: string, api: WooglesApi): Promise<Facts | undefined> {
  const game = await api.call('GetGameDocument', { game_id: id });
  // Annotators often stop once the last tile is played, without entering the pass that accepts it.
  if (!['GAME_OVER', 'WAITING_FOR_FINAL_PASS'].includes(game.play_state)) return undefined;
  return rulesFacts(game);
}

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
