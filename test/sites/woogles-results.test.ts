import { expect, test } from 'vitest';
import { recognisePage } from '../../lib/sites/recognise';
import { fetchTournamentResults } from '../../lib/sites/woogles-results';
import { URLS } from '../support/mock-sites';
import { mockSitesForFile } from '../support/mock-sites/for-vitest';
import { rowsOf } from '../support/results';

const sites = await mockSitesForFile();
const pairing = (round, players, scores, outcomes, id = '') => ({
  round,
  players,
  outcomes,
  games: [{ id, scores }],
});
const persons = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => ({
  id: `u${name}:${name}`,
  suspended: name === 'Di',
}));

function fetchWith(pairings) {
  const controls = { spread_cap: 200, suspended_spread: -50 };
  const division = {
    players: { persons },
    pairing_map: { ...pairings },
    controls,
    current_round: 2,
  };
  sites.data.tournaments[0].divisions = pairings ? { Open: division } : {};
  return fetchTournamentResults(recognisePage(URLS.tournament), { fetch: sites.fetch });
}

test('gives games, byes and forfeits, and no score for a game in play', async () => {
  const { results } = await fetchWith([
    pairing(0, [1, 0], [200, 500], ['LOSS', 'WIN'], 'first'),
    pairing(0, [2, 2], [0, 50], ['BYE', 'BYE']),
    pairing(1, [1, 2], [0, 0], ['FORFEIT_LOSS', 'FORFEIT_LOSS']),
    pairing(1, [0, 0], [0, 0], ['VOID', 'VOID']),
    pairing(2, [0, 2], [120, 90], ['NO_RESULT', 'NO_RESULT'], 'live'),
    pairing(3, [1, 1], [0, 50], ['BYE', 'BYE']),
  ]);
  expect(rowsOf(results)).toEqual(['1 Ada 1-0 200', '2 Cy 1-1 0', '3 Bo 0-2 -250']);
  expect(results.divisions[0].players[0].rounds).toEqual([
    {
      kind: 'game',
      opponent: 1,
      started: false,
      score: 500,
      outcome: 'win',
      gameKey: 'woogles:first',
    },
    { kind: 'bye', spread: 0 },
    { kind: 'game', opponent: 2, started: true, gameKey: 'woogles:live' },
  ]);
});

test.each([
  ['no-results', undefined],
  ['malformed', [pairing(0, [0, 9], [1, 0], ['WIN', 'LOSS'])]],
])('fails with %s', async (code, pairings) => {
  expect(await fetchWith(pairings)).toMatchObject({ failure: { code } });
});
