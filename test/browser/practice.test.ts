import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { dumpStores, loadCards, restoreStores, saveCard } from '../../lib/storage/plain-stores';
import { deckOf, refsOf } from '../../lib/workers/engine/deck';

vi.mock('../../lib/workers/library/client', () => ({}));

const costly = (turn, played) => ({ turn, played, kind: 'mistake' });
const keysOf = (turns) => refsOf('game', 0, turns).map(({ key }) => key);

test('a key outlasts a shift in the turns, and tells repeated moves apart', () => {
  const keys = keysOf([costly(2, '8D AT'), costly(4, 'Pass'), costly(6, 'Pass')]);
  expect(new Set(keys).size).toBe(3);
  expect(keysOf([costly(5, 'Pass'), costly(7, 'Pass')])).toEqual(keys.slice(1));
});

test('a deck has the newest games first', () => {
  const game = (id) => ({
    entry: { id },
    player: 0,
    costlyTurns: [costly(0, 'Pass')],
  });
  const deck = deckOf([game('old'), game('new')]);
  expect(deck.map(({ gameId }) => gameId)).toEqual(['new', 'old']);
});

test('progress is backed up, and restoring adds only what is sound and missing', async () => {
  const [own, other] = [
    { box: 2, dueAt: 9, triedAt: 5 },
    { box: 5, triedAt: 7 },
  ];
  await saveCard('kept', own);
  expect((await dumpStores()).practice).toEqual([['kept', own]]);
  const practice = Object.entries({ kept: other, added: other, broken: { box: -1, triedAt: 0 } });
  expect(await restoreStores({ practice })).toEqual([`The backup's "broken" is damaged.`]);
  expect(Object.fromEntries(await loadCards())).toEqual({ kept: own, added: other });
});
