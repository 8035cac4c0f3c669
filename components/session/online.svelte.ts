/** What stands between an address and its game: leave to fetch, the wait, or a failure. */
import type { Errand } from '../../lib/extension/errands';
import type { SlotGame } from '../../lib/extension/game-slots';
import type { GameSource } from '../../lib/storage/game-source';
import { needsAccess } from '../../lib/extension/site-access';
import { fetchFile } from '../../lib/extension/tab-fetch';
import { fetchGame, type SiteFailure } from '../../lib/sites/fetch-game';
import { recognisePage, type FilePage, type GamePage } from '../../lib/sites/recognise';
import { reasonOf } from '../ui/actions.svelte';
import { Importing } from './importing.svelte';

type OnlineState =
  | { kind: 'fetching' }
  | { kind: 'asking'; origins: readonly string[]; resume: () => void }
  | { kind: 'in-play'; message: string }
  | { kind: 'failed'; message: string; code?: SiteFailure['code']; retry?: () => void };

const ADDRESS = /^https?:\/\/\S+$/i;
const NO_GAME =
  'That address is not a game on Woogles or cross-tables, a list of games there, or a .gcg file.';
const DOWNLOAD_IT =
  'Some sites do not let an extension fetch their files: download it and open it here.';

export class Online {
  readonly importing = new Importing();
  state = $state.raw<OnlineState>();
  /** The tab under the popup, whose site needs no asking for. */
  tabUrl?: string;

  #ongame: (source: GameSource) => void;
  #request?: AbortController;

  constructor(ongame: (source: GameSource) => void) {
    this.#ongame = ongame;
  }

  /** Takes text that is only an address. Any other input ends the wait for the last one. */
  take(game: SlotGame): boolean {
    const text =
      typeof game === 'object' && typeof game.content === 'string' ? game.content.trim() : '';
    const isAddress = ADDRESS.test(text) || !!recognisePage(text);
    if (isAddress) void this.open(text);
    else this.cancel();
    return isAddress;
  }

  run(errand: Errand): void {
    this.cancel();
    if (errand.kind === 'explain') this.state = { kind: 'failed', message: errand.problem };
    else if (errand.kind === 'import') void this.importing.startIfAllowed(errand.url);
    else void this.open(errand.url, errand.tabUrl);
  }

  async open(url: string, tabUrl = this.tabUrl): Promise<void> {
    this.cancel();
    const page = recognisePage(url);
    if (!page) this.state = { kind: 'failed', message: NO_GAME };
    else if (page.kind === 'list') this.importing.offer(page.url);
    else await this.#fetch(page, tabUrl, () => void this.open(url));
  }

  cancel(): void {
    this.#request?.abort();
    this.state = undefined;
  }

  async #fetch(
    page: GamePage | FilePage,
    tabUrl: string | undefined,
    again: () => void,
  ): Promise<void> {
    const { signal } = (this.#request = new AbortController());
    this.state = { kind: 'fetching' };
    const outcome = await this.#outcomeOf(page, tabUrl, signal, again).catch(
      (error): OnlineState => ({
        kind: 'failed',
        message: reasonOf(error),
        retry: again,
      }),
    );
    if (signal.aborted) return;
    this.state = 'kind' in outcome ? outcome : undefined;
    if (!('kind' in outcome)) this.#ongame(outcome);
  }

  async #outcomeOf(
    page: GamePage | FilePage,
    tabUrl: string | undefined,
    signal: AbortSignal,
    again: () => void,
  ): Promise<OnlineState | GameSource> {
    if (await needsAccess(page.origins, tabUrl))
      return { kind: 'asking', origins: page.origins, resume: again };
    const send = page.kind === 'file' ? fetchFile : fetch.bind(globalThis);
    const result = await fetchGame(page, { fetch: send, signal });
    if ('game' in result) {
      const { key, name, url, content } = result.game;
      return {
        name,
        content,
        origin: { key, url },
        step: page.kind === 'game' ? page.turn : undefined,
      };
    }
    const { code, message } = result.failure;
    if (code === 'in-progress') return { kind: 'in-play', message };
    // To a page, a site that refuses it looks the same as no connection.
    const mayBeRefused = code === 'offline' && page.kind === 'file' && navigator.onLine;
    return {
      kind: 'failed',
      code,
      message: mayBeRefused ? `${message} ${DOWNLOAD_IT}` : message,
      retry: again,
    };
  }
}
