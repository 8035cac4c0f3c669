/** The promise that what users have stored opens whole in every later release. */
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { readRules } from '../../lib/formats/rules-file';
import { definitionOf } from '../../lib/lexicon/definitions';
import { hasWord } from '../../lib/lexicon/word-graph';
import { readStoredList, storedLists } from '../../lib/node/list-store';
import { installDatabase, storedFolder, storedJson, storedText } from '../support/stored';
import { tilesOf } from '../support/word-lists';
import { freshLibrary, gameOf } from './library/fresh-library';

const RELEASE = '0.1.0';
const KITCHEN = {
  version: 1,
  name: 'Kitchen; 100%',
  preset: 'home',
  challenge: 'five-point',
  ending: 'doubled',
  bingoBonus: 35,
  timePenalty: 5,
  tileSet: 'spanish',
  tileValues: { CH: 7, Ñ: 9 },
  tileCounts: { '?': 3 },
  board: ['T..d..T', '.D...t.', '..q.Q..', 'd..*..d', '..Q.q..', '.t...D.', 'T..d..T'],
};

let app;
beforeEach(async () => {
  fakeBrowser.reset();
  vi.stubGlobal('chrome', fakeBrowser);
  vi.stubGlobal('navigator', { locks: { query: async () => ({}) } });
  app = await freshLibrary();
  const modules = await Promise.all([
    import('../../lib/storage/check-settings'),
    import('../../lib/storage/drafts'),
    import('../../lib/storage/house-rules'),
    import('../../lib/storage/import-note'),
    import('../../lib/workers/engine/grader'),
    import('../../lib/storage/inbox'),
    import('../../lib/storage/jobs'),
    import('../../lib/storage/local-data'),
    import('../../lib/storage/cards'),
    import('../../lib/workers/engine/deck'),
    import('../../lib/storage/player-setting'),
    import('../../lib/storage/word-lists'),
  ]);
  Object.assign(app, ...modules);
});

function expectClubList(list) {
  const has = (word) => hasWord(list.graph, tilesOf(word));
  expect([list.name, list.isOwn, has('RETAINS'), has('RETINAS')]).toEqual([
    'Club',
    true,
    true,
    false,
  ]);
  expect(definitionOf(list, 'FACET')).toBe('one side of a thing');
}

/** All that both the browser and a backup hold. */
async function expectUsersWork() {
  const settings = await app.currentSettings();
  expect(settings).toMatchObject({ list: 'Club', defaultRules: { preset: 'wespa' } });
  expect(await app.practicePlayer.getValue()).toBe('Bo');
  expect(await app.savedRules()).toEqual([KITCHEN]);
  expect(await app.readValue('names', 'aliases')).toEqual({ Bo: ['Bob'] });

  await app.refresh(settings);
  const entries = await app.readEntries();
  const totals = entries.map(({ summary: { players } }) => [players[0].name, players[0].corrected]);
  expect(Object.fromEntries(totals)).toEqual({ Ada: 28, Cy: 41, Di: 28, Zoë: 28, 李: 16 });
  const idOf = (name) => entries.find(({ summary }) => summary.players[0].name === name).id;

  const { source, edit } = await app.loadGame(idOf('Zoë'));
  expect(Buffer.from(source.content).toString('latin1')).toBe(gameOf('Zoë', 30));
  expect(edit.transcript.events[0].score).toBe(28);
  expect((await app.addText(gameOf('Zoë', 30))).duplicates).toBe(1);
  expect((await app.loadGame(idOf('Cy'))).edit.transcript.events).toHaveLength(10);
  const answered = await app.transcriptOf((await app.loadGame(idOf('Di'))).source);
  expect(answered.events.map(({ word }) => word)).toEqual(['FACET', 'TAN']);
  expect(await app.hasOrigin('site:1')).toBe(true);

  const [{ id }] = await app.events.list();
  expect(await app.events.open(id)).toMatchObject({
    name: 'Club night',
    byes: 'ignore',
    games: [{ id: idOf('Ada'), official: '28–3' }],
    unmatched: [{ decision: expect.stringMatching(/^Round 1/) }],
  });

  app.grader.useSettings(settings);
  const { players } = await app.grader.grades(idOf('Ada'));
  const [puzzle] = app.refsOf(idOf('Ada'), 1, players[1].costlyTurns);
  expect((await app.loadCards()).get(puzzle.key)).toMatchObject({ box: 1 });

  const [inPlay, edited] = await Promise.all(['in-play', 'edited'].map(app.loadDraft));
  expect(inPlay).toMatchObject({
    isOver: false,
    transcript: { events: [{ word: 'FACET' }, { kind: 'wordless', score: 3 }] },
  });
  expect(Buffer.from(edited.source.content).toString('latin1')).toBe(gameOf('Éa', 30));
}

describe(`what ${RELEASE} stored`, () => {
  test('in the browser opens whole', async () => {
    await installDatabase(RELEASE);
    await fakeBrowser.storage.local.set(storedJson(RELEASE, 'local.json'));
    await expectUsersWork();
    expectClubList(await app.loadList('Club'));
    expect(await app.interruptedJobs()).toMatchObject([{ subject: 'games.zip', done: 1 }]);
    expect(await app.interruptedImport()).toBe('https://woogles.io/profile/made-up');
    const shelve = vi.fn();
    await app.emptyInbox(shelve);
    expect(shelve.mock.calls).toEqual([[{ name: 'Pasted text', content: gameOf('Flo') }]]);
  });

  test('in a backup is restored whole', async () => {
    const { result, local } = await app.restoreAll(new Blob([storedText(RELEASE, 'backup.json')]));
    expect([result.failures, await app.restoreLocalData(local)]).toEqual([[], []]);
    await expectUsersWork();
  });

  test.each(['rules.json', 'rules-code.txt'])('as %s gives the same rules', (file) => {
    expect(readRules(storedText(RELEASE, file))).toEqual({ house: KITCHEN });
  });

  test('for the command gives the same word list', () => {
    vi.stubEnv('RACKBACK_HOME', storedFolder(RELEASE));
    onTestFinished(() => void vi.unstubAllEnvs());
    expectClubList(readStoredList(storedLists(expect.unreachable)[0]));
  });
});

test('the latest fixtures fill every store that is kept or backed up today', async () => {
  const { stores } = storedJson(RELEASE, 'database.json');
  const filled = stores.filter(({ rows }) => rows.length > 0).map(({ name }) => name);
  expect(filled).toEqual([...(await app.openDatabase()).objectStoreNames]);
  const backedUp = Object.entries(storedJson(RELEASE, 'backup.json').stores);
  expect(backedUp.filter(([, rows]) => rows.length > 0).map(([name]) => name)).toEqual(
    Object.keys(await app.dumpStores()),
  );
});
