import { beforeAll, expect, test } from 'vitest';
import { readGames } from '../../lib/formats/read-games';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { checkScores } from '../../lib/review/check-scores';
import { auditText, errors } from '../support/games';
import { builtInList } from '../support/word-lists';

let list;
beforeAll(async () => (list = await builtInList('international')));

/** The sample's first 14 turns, which hold no slip, with the players in the given columns. */
function sideBySide(seats, options?) {
  const cells = auditText(SAMPLE_GAME)
    .turns.slice(0, 14)
    .map(({ play }) => `${play.words[0].text},${play.score}`);
  const header = seats.map((seat) => `${['Ada', 'Bo'][seat]},Score`);
  const rows = Array.from({ length: 7 }, (_, row) => seats.map((seat) => cells[row * 2 + seat]));
  return checkScores(readGames([header, ...rows].join('\n'), options).games[0], { list });
}

const opener = ({ transcript }) => transcript.players[transcript.events[0].player].name;

test('the right-hand player is found to have moved first', () => {
  const game = sideBySide([1, 0]);
  expect([opener(game), errors(game)]).toEqual(['Ada', []]);
  expect(game.transcript.diagnostics).toMatchObject([{ code: 'opener-inferred' }]);
});

test('a sheet that fits as written stays so', () => {
  const game = sideBySide([0, 1]);
  expect([opener(game), game.transcript.diagnostics]).toEqual(['Ada', []]);
});

test('the user has the last word', () => {
  expect(opener(sideBySide([1, 0], { first: 1 }))).toBe('Bo');
});
