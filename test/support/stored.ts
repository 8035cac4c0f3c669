/** What a release stored, from test/fixtures/stored/RELEASE. Those files are never changed. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const storedFolder = (release) =>
  resolve(import.meta.dirname, '../fixtures/stored', release);

export const storedText = (release, file) =>
  readFileSync(resolve(storedFolder(release), file), 'utf8');

export const storedJson = (release, file) =>
  JSON.parse(storedText(release, file), (_, value) =>
    value?.typedArray ? globalThis[value.typedArray].from(value.values) : value,
  );

/** Makes the database as that release left it, with none of today's code. */
export const installDatabase = (release) => writeDatabase(storedJson(release, 'database.json'));

/** Uses nothing outside itself, so that a browser's page can run it too. */
export async function writeDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const { name, keyPath, multiEntry } of indexes)
        store.createIndex(name, keyPath, { multiEntry });
      for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((done, fail) => Object.assign(request, { onsuccess: done, onerror: fail }));
  request.result.close();
}
