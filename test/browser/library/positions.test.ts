import { expect, test } from 'vitest';
import { freshLibrary } from './fresh-library';

const BOARD = `${'15/'.repeat(7)}7CAT5${'/15'.repeat(7)}`;
const CGP = `${BOARD} AEINRST/ 10/20 0 ld english;`;
const noted = (note, cgp = CGP) => ({ cgp, study: [{ after: '', step: 0, note }], savedAt: 1 });

const fresh = async () => ({
  ...(await freshLibrary()),
  ...(await import('../../../lib/storage/positions')),
});

test('notes go with the tiles and scores, whatever the order of a rack or the word list', async () => {
  const library = await fresh();
  await library.savePosition(noted('Mine'));
  expect(await library.loadPosition(`${BOARD} RETAINS/ 10/20 0 lex CSW21;`)).toEqual(noted('Mine'));
  expect(await library.loadPosition(`${BOARD} AEINRST/ 10/21 0`)).toBeUndefined();
  await library.savePosition({ ...noted(), study: [{ after: '', step: 0, rack: 'ABC' }] });
  expect(await library.savedPositions()).toEqual([]);
});

test('a restore adds and merges, twice as once, and reports what is damaged', async () => {
  const other = CGP.replace('10/20', '0/0');
  const before = await fresh();
  await before.savePosition(noted('Old'));
  await before.savePosition(noted('Other', other));
  const stores = JSON.parse(JSON.stringify(await before.dumpStores()));
  stores.positions.push(['broken', { cgp: CGP, study: 'none', savedAt: 1 }]);

  const library = await fresh();
  await library.savePosition(noted('New'));
  await library.restoreStores(stores);
  expect(await library.restoreStores(stores)).toEqual([`The backup's "broken" is damaged.`]);
  expect(await library.savedPositions()).toEqual([noted('Other', other), noted('New\n\nOld')]);
});

test.each([{ isFromPage: true }, { origin: { key: 'file:a', url: 'https://club.example/a.gcg' } }])(
  'a position is refused if it comes with %j',
  async (mark) => {
    const { opener } = await fresh();
    const input = { name: 'a', content: CGP };
    expect((await opener.read(input)).kind).toBe('positions');
    expect((await opener.read({ ...input, ...mark })).problem).toMatch(/^a: .*For fair play/);
  },
);

test('an import keeps no position, and says how to open it', async () => {
  const { failures } = await (await fresh()).importAll({ 'a.cgp': CGP });
  expect(failures).toEqual([expect.stringMatching(/^a.cgp: .*Open it by itself/)]);
});
