import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { readOne } from '../../support/games';
import { freshLibrary, gameOf, SETTINGS } from './fresh-library';

const VERSION_1 = readFileSync(
  new URL('../../fixtures/library/backup-v1.json', import.meta.url),
  'utf8',
);

let library;
beforeEach(async () => void (library = await freshLibrary()));

const restoreText = async (text) => (await library.restoreAll(new Blob([text]))).result;

const edit = (id, score, savedAt) =>
  library.keepEdit({ id, transcript: readOne(gameOf('Zoë', score)), savedAt }, SETTINGS);

const contents = async () => ({
  games: await library.loadGames(),
  entries: (await library.readEntries()).toSorted((a, b) => a.id.localeCompare(b.id)),
  aliases: await library.readValue('names', 'aliases'),
});

test('backup then restore gives the same library', async () => {
  await library.addText(new Uint8Array(Buffer.from(gameOf('Zoë', 30), 'latin1')));
  await edit((await library.readEntries())[0].id, 28, 5);
  await edit('typed', 26, 6);
  await library.addText(gameOf('李'), { origin: { key: 'site:1', url: 'https://example.org/1' } });
  await library.writeValue('names', 'aliases', { Bo: ['Bob'] });
  const before = await contents();
  const file = await library.backUp([['preferredList', 'north-american']]);

  library = await freshLibrary();
  const { result, local } = await library.restoreAll(file);
  expect(result).toMatchObject({ added: 3, failures: [] });
  expect(local).toEqual([['preferredList', 'north-american']]);
  expect(await contents()).toEqual(before);
  expect((await library.restoreAll(file)).result).toMatchObject({ added: 0, duplicates: 3 });
  expect(await contents()).toEqual(before);
});

test('restores the version 1 fixture, whose ids still recognise their games', async () => {
  expect(await restoreText(VERSION_1)).toMatchObject({ added: 3, failures: [] });
  const rows = (await library.readEntries()).map(({ summary, isEdited }) => [
    summary.players[0].name,
    summary.players[0].recorded,
    isEdited,
  ]);
  expect(rows.sort()).toEqual([
    ['Ada', 28, false],
    ['Cy', 26, false],
    ['Zoë', 28, true],
  ]);
  expect(await library.hasOrigin('site:1')).toBe(true);
  expect(await library.readValue('names', 'aliases')).toEqual({ Bo: ['Bob'] });
  expect((await library.addText(gameOf('Zoë', 30))).duplicates).toBe(1);
});

test('keeps what is here, with both versions of a game edited in two ways', async () => {
  await library.addText(gameOf('Zoë', 30));
  await edit((await library.readEntries())[0].id, 29, 1);
  await library.writeValue('names', 'aliases', { Robert: ['Bob'], Di: ['Diana'] });
  await restoreText(VERSION_1);
  await restoreText(VERSION_1);
  const scores = (await library.readEntries())
    .map(({ summary }) => summary.players[0])
    .flatMap(({ name, recorded }) => (name === 'Zoë' ? recorded : []));
  expect(scores).toEqual([29, 28]);
  expect(await library.readValue('names', 'aliases')).toEqual({ Robert: ['Bob'], Di: ['Diana'] });
});

test('names a damaged game and restores the rest', async () => {
  const backup = JSON.parse(VERSION_1);
  backup.games[1].edit = { transcript: 7 };
  expect(await restoreText(JSON.stringify(backup))).toMatchObject({
    added: 2,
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
  [VERSION_1.replace('"version":1', '"version":2'), 'newer version'],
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
  await library.writeValue('gameRules', 'some-game', house);
  const file = await library.backUp([]);

  library = await freshLibrary();
  const { result } = await library.restoreAll(file);
  expect(result.failures).toEqual([`The backup's "Broken" is damaged.`]);
  expect(await library.readPairs('houseRules')).toEqual([['Kitchen', house]]);
  expect(await library.readPairs('gameRules')).toEqual([['some-game', house]]);
});
