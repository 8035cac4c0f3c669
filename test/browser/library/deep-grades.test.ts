import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { freshLibrary, gameOf } from './fresh-library';

const state = vi.hoisted(() => ({ jobs: undefined }));
vi.mock('../../../lib/workers/client', () => ({
  library: { analysable: (id) => library.analysable(id) },
}));
vi.mock('../../../lib/workers/workers', async (original) => ({
  ...(await original()),
  startWorker: () => ({ jobs: state.jobs, ended: new AbortController().signal }),
}));

const OVER = '#lexicon CSW21\n#end-reason resigned\n';
const GAME = gameOf('Ada') + OVER;

let library, id, jobs, analyse;
beforeEach(async () => {
  library = {
    ...(await freshLibrary()),
    ...(await import('../../../lib/workers/engine/grades-client')),
    ...(await import('../../../lib/workers/engine/game-grading')),
    ...(await import('../../../lib/storage/analyses-store')),
    ...(await import('../../../lib/storage/list-store')),
  };
  const { BUDGETS } = await import('../../../lib/analysis/grade');
  BUDGETS.deep.simulation = { lines: 200 };
  state.jobs = (await import('../../../lib/workers/engine/jobs')).workerJobs;
  const { engine } = await import('../../../lib/workers/engine/client');
  [jobs, analyse] = [vi.spyOn(engine, 'run'), vi.spyOn(engine, 'analyse')];
  await library.addText(GAME);
  [{ id }] = await library.readEntries();
});
afterEach(() => vi.restoreAllMocks());

async function open() {
  const { checked } = await library.analysable(id);
  return library.GameGrading.open(id, checked, { keepsGlance: true });
}
async function deepened() {
  const grading = await open();
  for (const index of grading.game.turns.keys()) await grading.deepen(index, {});
  return grading;
}
const provisional = async () => (await open()).game.moves.provisional;

test('a deepened game reopens as it was, with no job for the engine', async () => {
  expect(await provisional()).toEqual([true, true]);
  const { game } = await deepened();
  expect(game.moves.turns.map(({ method }) => method)).toEqual(['simulation', 'simulation']);
  expect(analyse.mock.lastCall[1].lastTurn.move.score).toBe(28);
  jobs.mockClear();
  expect((await deepened()).game).toEqual(game);
  expect(jobs).not.toHaveBeenCalled();
});

test('simulations go in pairs, but the turn in view goes alone', async () => {
  const grading = await open();
  expect([grading.nextTurns(), grading.nextTurns(0)]).toEqual([[1, 0], [0]]);
});

test('results outlast an edit elsewhere and an undo, but not a change of position', async () => {
  await deepened();
  await library.edit(id, `${gameOf('Ada', 30)}>a: DGOOUVZ F8 .OD +6 36\n${OVER}`);
  expect(await provisional()).toEqual([false, false, true]);
  await library.edit(id, GAME.replace('AEINRST', 'AEINRSS'));
  expect(await provisional()).toEqual([false, true]);
  await deepened();
  await library.edit(id, GAME);
  expect(await provisional()).toEqual([false, false]);
});

test('results go stale with the rules, the version and the words, but not with a name', async () => {
  await deepened();
  await library.change(id, { rules: { version: 1, name: 'Us', preset: 'wespa' } });
  expect(await provisional()).toEqual([true, true]);
  await library.change(id, { rules: undefined });
  const stored = await library.loadAnalyses(id);
  await library.withDatabase((it) => it.put('analyses', { ...stored, version: '0.0.1' }, id));
  expect(await provisional()).toEqual([true, true]);

  const { compileList } = await import('../../../lib/lexicon/compile-list');
  const add = (words) => library.addList(compileList('Club.txt', Buffer.from(words)).list);
  const club = await add('FACET\nTAN\nFACE\nAN\n');
  await library.change(id, { list: 'Club' });
  await deepened();
  await library.renameList(club.id, 'Ours');
  await library.followList('Club', 'Ours');
  expect(await provisional()).toEqual([false, false]);
  await library.removeList(club.id);
  await library.renameList((await add('FACET\nTAN\nTEN\nAN\n')).id, 'Ours');
  expect(await provisional()).toEqual([true, true]);
});

test('a shallower result that arrives later does not replace a deeper one', async () => {
  const [slow, quick] = [await open(), await open()];
  const shallow = await slow.analyse(0, slow.game.moves.turns[0].played.move, {});
  analyse.mockImplementationOnce(async () => {
    await quick.deepen(0, {}, 5);
    return shallow;
  });
  await slow.deepen(0, {});
  expect(analyse.mock.lastCall[1].budget.simulation.lines).toBe(1000);
  expect([slow, await open()].map((grading) => grading.effortAt(0))).toEqual([5, 5]);
  expect(slow.game.moves).toEqual(quick.game.moves);
});

test("a player's figures are the review's, and count what is provisional", async () => {
  const figures = async () => (await library.gradePlayer('Bo', { limit: 1 })).games[0].quality;
  expect(await figures()).toMatchObject({ turnsProvisional: 1 });
  const { game } = await deepened();
  const { pointsLost } = game.moves.turns[1];
  expect(await figures()).toMatchObject({ turnsProvisional: 0, pointsLost });
});

test('results go with their game, and none is stored for a game that has gone', async () => {
  const grading = await open();
  await grading.deepen(0, {});
  await library.remove([id]);
  await grading.deepen(1, {});
  expect(await library.withDatabase((database) => database.count('analyses'))).toBe(0);
});

test('known tiles reach the engine at their turn alone, and come back from a backup', async () => {
  await deepened();
  const rackNotes = [{ rack: 'AEINRST', play: 'H8 .AN', turn: 1, opponentHolds: 'Q' }];
  await library.change(id, { rackNotes });
  expect(await provisional()).toEqual([false, true]);
  await deepened();
  expect(analyse.mock.lastCall[0].racks[0]).toEqual([17]);

  const backup = await (await library.backUp()).text();
  await library.change(id, { rackNotes: undefined });
  await library.restoreAll(backup);
  expect((await library.loadGame(id)).rackNotes).toEqual(rackNotes);
});

test('a stored result keeps its gaps, and a chance that is nearly sure stays unsure', () => {
  const result = { turns: [undefined, { value: 12.345678, winChance: 0.99999, square: 12345 }] };
  expect(library.unpackResult(library.packResult(result))).toEqual({
    turns: [undefined, { value: 12.35, winChance: 0.99999, square: 12345 }],
  });
});
