import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { freshLibrary, gameOf, manyGames } from './fresh-library';

let library;
beforeEach(async () => void (library = await freshLibrary()));
afterEach(() => vi.restoreAllMocks());

/** Makes every game a batch of its own. */
function hurryClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
}

describe('duplicates', () => {
  test('are the same players and moves, however they were saved', async () => {
    const text = gameOf('Zoë');
    expect(await library.addText(text)).toMatchObject({ added: 1, duplicates: 0 });
    for (const copy of [
      Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      text.replace('ACEFTUV', 'FACETUV'),
    ]) {
      expect(await library.addText(copy)).toMatchObject({ added: 0, duplicates: 1 });
    }
    expect((await library.addText(gameOf('Zoë', 30))).added).toBe(1);
    expect((await library.addText(gameOf('Ada'))).added).toBe(1);
  });

  test('lend their origin to the twin', async () => {
    const origin = { key: 'site:1', url: 'https://example.org/1' };
    await library.addText(gameOf('Ada'));
    expect(await library.fetchedAs('site:1')).toBeUndefined();
    expect((await library.addText(gameOf('Ada'), { origin })).duplicates).toBe(1);
    expect(await library.fetchedAs('site:1')).toBeDefined();
  });

  test('are stored once when two imports race', async () => {
    const results = await Promise.all([1, 2].map(() => library.importAll(manyGames(20))));
    expect(results[0].added + results[1].added).toBe(20);
    expect(await library.readEntries()).toHaveLength(20);
  });
});

describe('importing', () => {
  test('reads zips and tables, and names what it cannot read', async () => {
    const result = await library.importAll({
      'club.zip': zipSync({
        'r1.gcg': strToU8(gameOf('Ada')),
        'notes.txt': strToU8('Eggs'),
        '__MACOSX/r1.gcg': strToU8('x'),
      }),
      'cut.zip': zipSync({ 'r2.gcg': strToU8(gameOf('Cy')) }).slice(0, 60),
      'two.csv':
        'Game,Player,Position,Word,Score\n1,Di,8D,FACET,28\n1,Ed,H8,TAN,3\n2,Di,8H,QI,22\n2,Ed,I8,IN,3\n',
    });
    expect(result).toMatchObject({ added: 3, done: 4, total: 4 });
    expect(result.failures).toEqual([
      expect.stringMatching(/^club.zip\/notes.txt: It holds no moves/),
      expect.stringMatching(/^cut.zip: The zip is damaged/),
    ]);
  });

  test('keeps what was done before a cancel', async () => {
    hurryClock();
    const result = await library.importAll(manyGames(10), ({ added }) => added < 3);
    expect(result).toMatchObject({ added: 3, isCancelled: true });
    expect(await library.readEntries()).toHaveLength(3);
  });

  test('stops at a full disk with games and entries in step', async () => {
    await library.addText(gameOf('Ada'));
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
      if (this.name === 'pages') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, values);
    });
    const result = await library.importAll(manyGames(3));
    expect(result).toMatchObject({ added: 0, problem: expect.stringContaining('no room') });
    expect(await library.loadGames()).toHaveLength(1);
    expect(await library.readEntries()).toHaveLength(1);
  });
});

test('an edit changes the summary and leaves the original', async () => {
  const bytes = strToU8(gameOf('Ada', 30));
  const [{ id }] = (await library.addText(bytes)).members;
  await library.edit(id, gameOf('Ada', 28));
  const [entry] = await library.readEntries();
  expect(entry.summary.players[0].recorded).toBe(28);
  expect((await library.loadGame(id)).source.content).toEqual(bytes);
  expect((await library.addText(gameOf('Ada', 28))).duplicates).toBe(1);
});

test('a summary of an earlier state is not stored over a later one', async () => {
  const [{ id }] = (await library.addText(gameOf('Ada', 30))).members;
  const { shelved } = await library.checkStored(await library.loadGame(id), { lists: [] });
  await library.edit(id, gameOf('Ada', 28));
  await library.putEntries([shelved]);
  expect((await library.readEntries())[0].summary.status).toBe('correct');
});

test('deletes across pages of entries, and puts back', async () => {
  await library.importAll(manyGames(450));
  const before = await library.readEntries();
  const removed = await library.remove(before.slice(150, 420).map(({ id }) => id));
  expect(await library.readEntries()).toEqual([...before.slice(0, 150), ...before.slice(420)]);
  await library.putBack(removed);
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect((await library.readEntries()).toSorted(byId)).toEqual(before.toSorted(byId));
});

test('refreshes only the summaries that rest on the chosen word list', async () => {
  await library.addText(gameOf('Ada'));
  await library.addText(`#lexicon CSW21\n${gameOf('Cy')}`);
  const [follows, declares] = await library.readEntries();
  await library.setSetting('preferredList', 'north-american');
  await library.refresh();
  const after = await library.readEntries();
  expect([follows, after[0]].map(({ listBasis }) => listBasis.name)).toEqual([
    'international',
    'north-american',
  ]);
  expect(after[1]).toEqual(declares);
});

describe('upgrades', () => {
  beforeEach(() => library.addText(gameOf('Ada')));

  test('keep the games, and an older version is then refused', async () => {
    const addStore = (database) => void database.createObjectStore('extras');
    const upgraded = await library.openDatabase([...library.MIGRATIONS, addStore]);
    expect([...upgraded.objectStoreNames]).toContain('extras');
    expect(await upgraded.count('games')).toBe(1);
    await expect(library.readEntries()).rejects.toThrow('newer version of Rackback');
  });

  test('bring a library of the first version up to date', async () => {
    library = await freshLibrary();
    const first = await library.openDatabase(library.MIGRATIONS.slice(0, 1));
    await first.put('names', { Ada: ['A'] }, 'aliases');
    expect(await library.addText(gameOf('Bo'))).toMatchObject({ added: 1 });
    expect(await library.readValue('names', 'aliases')).toEqual({ Ada: ['A'] });
  });

  test('that fail leave the library as it was', async () => {
    const broken = async (_, upgrade) => {
      await upgrade.objectStore('games').clear();
      throw new Error('A bug.');
    };
    await expect(library.openDatabase([...library.MIGRATIONS, broken])).rejects.toThrow();
    expect(await library.loadGames()).toHaveLength(1);
  });
});
