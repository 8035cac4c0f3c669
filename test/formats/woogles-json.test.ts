import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGames } from '../../lib/formats/read-games';
import { readInput } from '../../lib/formats/read-input';
import { auditText, edited, readOne, totals } from '../support/games';

const HISTORY = readFileSync(new URL('../fixtures/woogles-history.json', import.meta.url), 'utf8');

test('a game history gives the players, the rules and every event', async () => {
  const game = auditText(HISTORY);
  expect([game.findings, totals(game).corrected]).toEqual([[], [19, 0]]);
  expect(game.rules).toMatchObject({ name: 'woogles', challenge: 'five-point' });
  expect(game.transcript.players.map(({ name }) => name)).toEqual(['Ada Quill', 'bo']);
  expect((await readInput('game.json', HISTORY)).games).toEqual([game.transcript]);
});

test('field names may be in camel case', () => {
  const camel = HISTORY.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  expect(readOne(camel)).toEqual(readOne(HISTORY));
});

test("a document's tiles are numbers", () => {
  const numberOf = (letter) =>
    '?.'.includes(letter) ? 0 : (letter.charCodeAt(0) & 31) + (letter >= 'a' ? 128 : 0);
  const { history } = JSON.parse(HISTORY, (key, value) =>
    ['rack', 'played_tiles', 'exchanged'].includes(key)
      ? Buffer.from([...value].map(numberOf)).toString('base64')
      : value,
  );
  expect(readOne(JSON.stringify({ ...history, bag: {} }))).toEqual(readOne(HISTORY));
});

test('a bad event fails alone, and a file cut short says so', () => {
  const { events, diagnostics } = readOne(edited(HISTORY, '"bonus": 5', '"bonus": "x"'));
  expect([events.length, diagnostics[0].message.slice(0, 7)]).toEqual([5, 'Event 2']);
  expect(readGames(HISTORY.slice(0, -20)).refusal.message).toMatch(/cut short/);
});
