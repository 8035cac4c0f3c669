/** Entries are stored many to a record, since reading thousands of records is slow. */
import { compareNames } from '../formats/zip';
import { withDatabase, type Writable } from './database';
import { SAMPLE_ID, type LibraryEntry } from './records';

/** A game that has not been checked yet has no summary. */
export type PageEntry = Partial<LibraryEntry> & Pick<LibraryEntry, 'id' | 'addedAt' | 'stamp'>;

const PAGE_SIZE = 200;

const keysOfPage = (page: number): IDBKeyRange =>
  IDBKeyRange.bound([page], [page + 1], false, true);

/** Gathers one transaction's changes, so that each page is written once. */
export class PageEditor {
  private readonly pages = new Map<number, Map<string, PageEntry>>();
  private last?: number;

  constructor(private readonly store: Writable<'pages'>) {}

  async open(page: number): Promise<Map<string, PageEntry>> {
    let entries = this.pages.get(page);
    if (!entries) {
      const stored: PageEntry[] = JSON.parse((await this.store.get(keysOfPage(page))) ?? '[]');
      entries = new Map(stored.map((entry) => [entry.id, entry]));
      this.pages.set(page, entries);
    }
    return entries;
  }

  async pageWithRoom(): Promise<number> {
    this.last ??= (await this.store.openKeyCursor(null, 'prev'))?.key[0] ?? 0;
    if ((await this.open(this.last)).size >= PAGE_SIZE) this.last++;
    return this.last;
  }

  async save(): Promise<void> {
    for (const [page, entries] of this.pages) {
      await this.store.delete(keysOfPage(page));
      if (entries.size === 0) continue;
      await this.store.put(JSON.stringify([...entries.values()]), [page, crypto.randomUUID()]);
    }
  }
}

let parsedPages = new Map<string, PageEntry[]>();

/** Reads only the pages that have changed since the last call. */
export function readPages(): Promise<PageEntry[]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('pages');
    const known = parsedPages;
    const pages = await Promise.all(
      (await store.getAllKeys()).map(async (key): Promise<[string, PageEntry[]]> => {
        const [, token] = key;
        return [token, known.get(token) ?? JSON.parse((await store.get(key)) ?? '[]')];
      }),
    );
    parsedPages = new Map(pages);
    return pages.flatMap(([, entries]) => entries);
  });
}

/** The library's checked games, oldest first. Files of one import may share a time. */
export const readEntries = async (): Promise<LibraryEntry[]> =>
  (await readPages())
    .filter((entry): entry is LibraryEntry => !!entry.summary && entry.id !== SAMPLE_ID)
    .sort((a, b) => a.addedAt - b.addedAt || compareNames(a.name ?? '', b.name ?? ''));
