/** An import of a site's list of games, from the offer to the outcome. */
import { events } from '../../lib/workers/events/client';
import { forgetImport, interruptedImport, whileNoted } from '../../lib/storage/import-note';
import { library } from '../../lib/workers/library/client';
import { needsAccess } from '../../lib/extension/site-access';
import { importGames, type ImportProgress, type ImportResult } from '../../lib/sites/import-games';
import { recognisePage, type ListPage } from '../../lib/sites/recognise';
import { fetchTournamentResults } from '../../lib/sites/woogles-results';
import { reasonOf } from '../ui/actions.svelte';

export interface GameList {
  url: string;
  page: ListPage;
  wasInterrupted?: boolean;
}

export interface ImportRun {
  list: GameList;
  status: 'running' | 'finished' | 'cancelled' | 'stopped';
  progress?: ImportProgress;
  /** Games that were fetched, and that the library already had from a file. */
  duplicates: number;
  failures: ImportResult['failures'];
  /** Why it stopped. */
  problem?: string;
  /** The event that a tournament made or updated. */
  eventId?: string;
}

export class Importing {
  offered = $state.raw<GameList>();
  run = $state.raw<ImportRun>();

  #request?: AbortController;

  offer(url: string, wasInterrupted = false): void {
    const page = recognisePage(url);
    if (page?.kind !== 'list') return;
    if (this.run?.status !== 'running') this.run = undefined;
    else if (this.run.list.url === url) return;
    this.offered = { url, page, wasInterrupted };
  }

  async offerInterrupted(): Promise<void> {
    const url = await interruptedImport();
    if (url && !this.offered && !this.run) this.offer(url, true);
  }

  decline(): void {
    if (this.offered?.wasInterrupted) void forgetImport(this.offered.url);
    this.offered = undefined;
  }

  async startIfAllowed(url: string): Promise<void> {
    this.offer(url);
    const list = this.offered;
    if (list && !(await needsAccess(list.page.origins))) await this.start(list);
  }

  async start(list: GameList): Promise<void> {
    if (this.run?.status === 'running') return;
    const { signal } = (this.#request = new AbortController());
    this.offered = undefined;
    this.run = { list, status: 'running', duplicates: 0, failures: [] };
    try {
      const { failures, stopped } = await whileNoted(list.url, () => this.#import(list, signal));
      if (stopped?.code === 'cancelled') this.#update({ status: 'cancelled', failures });
      else
        this.#update({
          status: stopped ? 'stopped' : 'finished',
          failures,
          problem: stopped?.message,
        });
    } catch (error) {
      this.#update({ status: 'stopped', problem: reasonOf(error) });
    }
  }

  cancel(): void {
    this.#request?.abort();
  }

  async #import({ page }: GameList, signal: AbortSignal): Promise<ImportResult> {
    const keys: string[] = [];
    const result = await importGames(page, {
      fetch: fetch.bind(globalThis),
      signal,
      has: (key) => {
        keys.push(key);
        return library.hasOrigin(key);
      },
      onGame: async ({ key, name, url, content }) => {
        const { added } = await library.add({ name, content, origin: { key, url } });
        if (added === 0) this.#update({ duplicates: (this.run?.duplicates ?? 0) + 1 });
      },
      onProgress: (progress) => this.#update({ progress }),
    });
    if (page.list === 'tournament' && !result.stopped) await this.#keepEvent(page, keys, signal);
    return result;
  }

  async #keepEvent(page: ListPage, keys: string[], signal: AbortSignal): Promise<void> {
    const fetched = await fetchTournamentResults(page, { fetch: fetch.bind(globalThis), signal });
    // A club has games but no divisions.
    const results =
      'results' in fetched && fetched.results.divisions.length > 0 ? fetched.results : undefined;
    if (results || keys.length > 0) {
      const arrival = { name: page.label, origin: `${page.site}:${page.id}`, results };
      this.#update({ eventId: await events.keepFetched(arrival, keys) });
    }
    if ('failure' in fetched)
      throw new Error(`The official results were not fetched. ${fetched.failure.message}`);
  }

  #update(change: Partial<ImportRun>): void {
    this.run = this.run && { ...this.run, ...change };
  }
}
