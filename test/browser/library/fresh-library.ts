/** An empty in-memory database, with modules that have never seen another. */
import 'fake-indexeddb/auto';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

export const SETTINGS = { list: 'international' };

export async function freshLibrary() {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'fetch',
    async (path) =>
      new Response(await readFile(resolve(import.meta.dirname, `../../../public${path}`))),
  );
  const { librarian } = await import('../../../lib/workers/library/librarian');
  return {
    ...librarian,
    ...(await import('../../../lib/storage/shelf')),
    ...(await import('../../../lib/storage/pages')),
    ...(await import('../../../lib/storage/plain-stores')),
    ...(await import('../../../lib/storage/database')),
    addText: (content, more = {}) => librarian.add({ name: 'a.gcg', content, ...more }, SETTINGS),
    restoreAll: (file) => librarian.restore(file, SETTINGS, () => true),
    importAll: (files, onProgress = () => true) =>
      librarian.importFiles(
        Object.entries(files).map(([name, content]) => ({ name, file: new File([content], name) })),
        SETTINGS,
        onProgress,
      ),
  };
}

export const gameOf = (name, score = 28) =>
  `#player1 a ${name}\n#player2 b Bo\n>a: ACEFTUV 8D FACET +${score} ${score}\n>b: AEINRST H8 .AN +3 3\n`;

export const manyGames = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.gcg`, gameOf(`P${i}`)]));
