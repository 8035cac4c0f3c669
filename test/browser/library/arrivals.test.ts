import { beforeEach, describe, expect, test } from 'vitest';
import { movesOf } from '../../support/mock-sites';
import { freshLibrary, gameOf } from './fresh-library';

const WHOLE = movesOf({});
const CORRECTED = WHOLE.replace('+28 28', '+29 29');
const CUT_SHORT = movesOf({ isWhole: false });
const FILE = {
  origin: { key: 'file:https://example.org/a.gcg', url: 'https://example.org/a.gcg' },
};

let library;
beforeEach(async () => void (library = await freshLibrary()));

async function open(content, more = {}) {
  await library.opener.read({ name: 'a.gcg', content, ...more });
  return library.opener.choose(0);
}

const notesOf = ({ game, original }) =>
  (game.edit?.transcript ?? original).events.flatMap(({ notes }, turn) =>
    notes.map((note) => `${turn + 1} ${note}`),
  );
const count = async () => (await library.loadGames()).length;

test('a game is stored before it is checked, and any page can then list it', async () => {
  await open(WHOLE);
  expect([await count(), await library.readEntries()]).toEqual([1, []]);
  await library.refresh();
  expect(await library.readEntries()).toMatchObject([{ name: 'a.gcg', state: 'over' }]);
});

describe.each([
  ['an address', FILE],
  ['a file', {}],
])('%s', (_, place) => {
  async function check(content) {
    const loaded = await open(content, place);
    await library.refresh();
    return loaded;
  }

  test('is followed through a correction, and back', async () => {
    const { id } = (await check(WHOLE)).game;
    for (const [content, score] of [
      [CORRECTED, 29],
      [WHOLE, 28],
    ]) {
      const { game, original, wasUpdated } = await check(content);
      expect([game.id, original.events[0].score, wasUpdated]).toEqual([id, score, true]);
    }
    expect((await check(WHOLE)).remark).toBeFalsy();
    expect(await count()).toBe(1);
  });

  test('keeps its game when it holds another, or much less of the same', async () => {
    for (const content of [WHOLE, gameOf('Ada'), CUT_SHORT]) await check(content);
    expect(await count()).toBe(3);
  });

  test('leaves an edited game as it is, and follows the new one', async () => {
    const { id } = (await check(CUT_SHORT)).game;
    await library.edit(id, CUT_SHORT.replace('+28 28', '+30 30'));
    await library.change(id, { list: 'north-american' });
    const later = await check(WHOLE);
    expect([later.game.edit, later.game.list]).toEqual([undefined, 'north-american']);
    expect((await check(CORRECTED)).game.id).toBe(later.game.id);
    expect((await library.loadGame(id)).edit.transcript.events[0].score).toBe(30);
  });

  test('that gains turns was not over after all', async () => {
    const { id } = (await check(CUT_SHORT)).game;
    await library.choose([id], { isOver: true });
    expect((await check(CUT_SHORT.replace('+28 28', '+29 29'))).game.isOver).toBe(true);
    expect((await check(`${CUT_SHORT}>Ada: DLLLMST K6 D.MS +14 120\n`)).game.isOver).toBe(false);
  });
});

test('two records that disagree are both kept, unless they come from one place', async () => {
  await library.importAll({ 'ada/r1.gcg': WHOLE });
  expect(await library.importAll({ 'bo/r1.gcg': CORRECTED })).toMatchObject({ added: 1 });
  const again = CORRECTED.replace('+26 26', '+27 27');
  expect(await library.importAll({ 'club/bo/r1.gcg': again })).toMatchObject({ updated: 1 });
  expect(await count()).toBe(2);
});

test('a second paste is another record, and never replaces the first', async () => {
  for (const content of [WHOLE, CORRECTED]) await open(content, { name: 'Pasted text' });
  expect(await count()).toBe(2);
});

test('a game follows its own file after a copy has lent it notes', async () => {
  await open(WHOLE);
  await open(`${WHOLE}#note Well played.\n`, { name: 'coach.gcg' });
  const corrected = await open(CORRECTED);
  expect([corrected.wasUpdated, notesOf(corrected)]).toEqual([true, ['28 Well played.']]);
});

test('a file that is corrected as its game was edited needs the edit no more', async () => {
  await library.edit((await open(WHOLE)).game.id, CORRECTED);
  expect(await open(CORRECTED)).toMatchObject({ wasUpdated: true, game: { edit: undefined } });
});

test('a note that was reworded shows the earlier wording as such', async () => {
  await library.edit((await open(`${WHOLE}#note Lucky.\n`)).game.id, CORRECTED);
  const reworded = await open(`${WHOLE}#note Skilful.\n`);
  expect(notesOf(reworded)).toEqual(['28 Skilful.', '28 Earlier note: Lucky.']);
});

test('notes stay with their moves through new copies, and reach an edit', async () => {
  const withNote = (text, move, note) => text.replace(`${move}\n`, `${move}\n#note ${note}\n`);
  const { id } = (await open(withNote(WHOLE, '+26 26', 'First.'))).game;
  await library.refresh();
  const shifted = WHOLE.replace('>Bo:', '>Bo: - +0 0\n>Ada: - +0 28\n>Bo:');
  expect(notesOf(await open(shifted))).toEqual(['4 First.']);

  await library.edit(id, withNote(shifted, '+26 26', 'First.').replace('+28 28', '+30 30'));
  const copy = withNote(shifted, '+28 28', 'Second.');
  expect(notesOf(await open(copy, { name: 'copy.gcg' }))).toEqual(['1 Second.', '4 First.']);
  expect((await open(copy, { name: 'again.gcg' })).remark).toBeFalsy();
});

test("a downloaded copy does not lose what the game's site said", async () => {
  const origin = { key: 'woogles:abc', url: 'https://woogles.io/game/abc' };
  await open(`${CUT_SHORT}#end-reason resigned\n`, { origin });
  await open(`${CUT_SHORT}#note Unlucky.\n`);
  await library.refresh();
  expect(await library.readEntries()).toMatchObject([{ summary: { finished: true } }]);
});

test('only a game that is over gets more than its scores checked', async () => {
  const { id } = (await open(`#id io.woogles abc\n#lexicon CSW21\n${gameOf('Ada')}`)).game;
  async function facts() {
    await library.refresh();
    const [{ state, summary }] = await library.readEntries();
    return [state, 'missed-bingo' in summary.findings, !!(await library.analysable(id))];
  }
  expect(await facts()).toEqual(['open', false, false]);
  await library.choose([id], { isOver: true });
  expect(await facts()).toEqual(['over', true, true]);
  await library.noteRunning('woogles:abc', true);
  expect(await facts()).toEqual(['running', false, false]);
  await library.edit(id, WHOLE);
  expect(await facts()).toEqual(['running', false, false]);
});
