import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { freshLibrary, gameOf, manyGames } from './fresh-library';

const VERSION_1 = readFileSync(
  new URL('../../fixtures/library/backup-v1.json', import.meta.url),
  'utf8',
);

let library;
beforeEach(async () => void (library = await freshLibrary()));

const restoreText = (text) => library.restoreAll(text);

const edit = (id, score) => library.edit(id, gameOf('Zoë', score));

const unrevised = (items) => items.map((item) => ({ ...item, revision: undefined }));
const contents = async () => ({
  games: unrevised(await library.loadGames()),
  entries: unrevised(await library.readEntries()),
  aliases: await library.loadAliases(),
  settings: await library.currentSettings(),
});

test('backup then restore gives the same library', async () => {
  await library.addText(new Uint8Array(Buffer.from(gameOf('Zoë', 30), 'latin1')));
  await edit((await library.readEntries())[0].id, 28);
  await edit('typed', 26);
  await library.addText(gameOf('李'), { origin: { key: 'site:1', url: 'https://example.org/1' } });
  await library.writeValue('names', 'aliases', { Bo: ['Bob'] });
  await library.addText(gameOf('李', 30), {
    origin: { key: 'site:1', url: 'https://example.org/1' },
  });
  await library.setSetting('preferredList', 'north-american');
  await library.change('typed', { list: 'international', isOver: true });
  const before = await contents();
  const file = await library.backUp();

  library = await freshLibrary();
  expect(await library.restoreAll(file)).toMatchObject({ added: 3, failures: [] });
  expect(await contents()).toEqual(before);
  expect(await library.restoreAll(file)).toMatchObject({ added: 0, duplicates: 3 });
  expect(await contents()).toEqual(before);
});

test('restores the version 1 fixture, whose ids still recognise their games', async () => {
  expect(await restoreText(VERSION_1)).toMatchObject({ added: 4, failures: [] });
  const rows = (await library.readEntries()).map(({ summary, name, savedAt }) => [
    summary.players[0].name,
    summary.players[0].recorded,
    !!(name && savedAt),
  ]);
  expect(rows.sort()).toEqual([
    ['Ada', 28, false],
    ['Cy', 26, false],
    ['Di', 28, false],
    ['Zoë', 28, true],
  ]);
  expect(await library.fetchedAs('site:1')).toBeDefined();
  expect(await library.readValue('names', 'aliases')).toEqual({ Bo: ['Bob'] });
  expect((await library.addText(gameOf('Zoë', 30))).duplicates).toBe(1);
});

test('keeps what is here, with both versions of a game edited in two ways', async () => {
  await library.addText(gameOf('Zoë', 30));
  await edit((await library.readEntries())[0].id, 29);
  await library.writeValue('names', 'aliases', { Robert: ['Bob'], Di: ['Diana'] });
  await restoreText(VERSION_1);
  await restoreText(VERSION_1);
  const scores = (await library.readEntries())
    .map(({ summary }) => summary.players[0])
    .flatMap(({ name, recorded }) => (name === 'Zoë' ? recorded : []));
  expect(scores.sort()).toEqual([28, 29]);
  expect(await library.readValue('names', 'aliases')).toEqual({ Robert: ['Bob'], Di: ['Diana'] });
});

test('names a damaged game and restores the rest', async () => {
  const backup = JSON.parse(VERSION_1);
  backup.games[1].edit = { transcript: 7 };
  expect(await restoreText(JSON.stringify(backup))).toMatchObject({
    added: 3,
    failures: ['Game 2 of the backup is damaged.'],
  });
});

test('names what holds an impossible score', async () => {
  const text = VERSION_1.replace('"score":26', '"score":1e999').replace(
    '"score":400',
    '"score":-1e300',
  );
  expect((await restoreText(text)).failures).toEqual([
    expect.stringMatching(/^The backup's "5f0c.*" is damaged/),
    'Game 2 of the backup is damaged.',
  ]);
});

test.each([
  [VERSION_1.replace('"version":1', '"version":3'), 'newer version'],
  [VERSION_1.slice(0, -200), 'cut short'],
  ['{"format":"rackback-backup","version":1}', 'damaged'],
  [gameOf('Ada'), 'not a Rackback backup'],
  ['', 'not a Rackback backup'],
])('refuses bad file %#, and changes nothing', async (text, message) => {
  await expect(restoreText(text)).rejects.toThrow(message);
  expect(await library.loadGames()).toEqual([]);
});

test('carries house rules, and the rules chosen for a game', async () => {
  const house = { version: 1, name: 'Kitchen', preset: 'home', bingoBonus: 35 };
  await library.writeValue('houseRules', 'Kitchen', house);
  await library.writeValue('houseRules', 'Broken', { ...house, bingoBonus: -1 });
  const [{ id }] = (await library.addText(gameOf('Ada'))).members;
  await library.change(id, { rules: house });
  const file = await library.backUp();

  library = await freshLibrary();
  const result = await library.restoreAll(file);
  expect(result.failures).toEqual([`The backup's "Broken" is damaged.`]);
  expect(await library.readPairs('houseRules')).toEqual([['Kitchen', house]]);
  expect((await library.loadGame(id)).rules).toEqual(house);
});

test("keeps the games' order, even where they share a time", async () => {
  await library.importAll(manyGames(30));
  const order = async () => (await library.readEntries()).map(({ name }) => name);
  const [before, backup] = [await order(), JSON.parse(await (await library.backUp()).text())];
  expect(before).toEqual(Object.keys(manyGames(30)));
  for (const games of [backup.games, backup.games.map((game) => ({ ...game, addedAt: 5 }))]) {
    library = await freshLibrary();
    await restoreText(JSON.stringify({ ...backup, games: games.toReversed() }));
    expect(await order()).toEqual(before);
  }
});

test('an older and a newer version of a game make one game, whichever is restored', async () => {
  const save = async (score) => {
    await library.addText(gameOf('Ada', score), { name: 'a.gcg' });
    return library.backUp();
  };
  const [older, newer] = [await save(30), await save(28)];
  for (const files of [
    [older, newer],
    [newer, older],
  ]) {
    library = await freshLibrary();
    for (const file of files) await library.restoreAll(file);
    expect((await library.readEntries()).map(({ summary }) => summary.status)).toEqual(['correct']);
  }
});
