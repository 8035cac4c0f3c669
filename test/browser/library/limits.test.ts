import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../lib/record/limits';
import { freshLibrary, gameOf } from './fresh-library';

/** It can give its first bytes, and fails if it is read whole. */
const hugeFile = (name, size, head = '') =>
  Object.defineProperties(new File([head], name), {
    size: { value: size },
    arrayBuffer: { value: expect.unreachable },
    text: { value: expect.unreachable },
  });

test('files past a limit are refused unread, and the rest are imported', async () => {
  const library = await freshLibrary();
  const zip = zipSync({
    'c.csv': new Uint8Array(LIMITS.tableBytes + 1),
    'd.gcg': strToU8(gameOf('Di')),
  });
  const files = [
    hugeFile('a.csv', LIMITS.tableBytes + 1),
    hugeFile('b.zip', LIMITS.zipBytes + 1, 'PK\x03\x04'),
    new File([zip], 'mixed.zip'),
    new File([gameOf('Ada')], 'e.gcg'),
  ].map((file) => ({ name: file.name, content: file }));
  expect(await library.import(files)).toMatchObject({
    added: 2,
    failures: [
      'a.csv: It is 8.1 MB; the limit for a file of games is 8 MB.',
      'b.zip: It is 256.1 MB; the limit for a zip is 256 MB.',
      'mixed.zip/c.csv: It is 8.1 MB; the limit for a file of games is 8 MB.',
    ],
  });
});

test('a backup past its limit is refused unread', async () => {
  const restoring = (await freshLibrary()).restoreAll(hugeFile('a.json', LIMITS.backupBytes + 1));
  await expect(restoring).rejects.toThrow('the limit for a backup is 500 MB');
});
