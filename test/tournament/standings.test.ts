import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resultsAt } from '../../lib/cli/input-results';
import { standingsByRound, standingsOf } from '../../lib/tournament/standings';
import { corpusBytes, corpusJsonLines, corpusPath, hasCorpus } from '../support/corpus';
import { DIVISION_FILE, resultsIn, rowsOf } from '../support/results';

const tsh = (players, config = '') => resultsIn({ 'a.t': players, 'config.tsh': config }).events[0];
const BYES = 'Ada 1 0; 50\nBo 1 0; 0\nCy 1 0; -50; off -50';

test.each([
  ['byes', BYES, '', ['1 Ada 1-0 50', '2 Bo 0-0 0', '3 Cy 0-1 -50']],
  [
    'byes as ties',
    BYES,
    'config zero_byes_tie = 1\nconfig all_byes_tie = 1',
    ['1 Ada 0.5-0.5 50', '2 Bo 0.5-0.5 0', '3 Cy 0-1 -50'],
  ],
  [
    'level players',
    'Ada 1 0; 50\nBo 2 0; 50\nCy 3 0; 1',
    '',
    ['1 Bo 1-0 50', '1 Ada 1-0 50', '3 Cy 1-0 1'],
  ],
  ['a penalty', 'Ada 1 2; 310; penalty -50\nBo 1 1; 300', '', ['1 Ada 1-0 -40', '2 Bo 0-1 -10']],
  [
    'caps by round',
    'Ada 1 2 2 2; 500 500 500\nBo 1 1 1 1; 0 0 0',
    'config spread_cap = [100, 200] # ok',
    ['1 Ada 3-0 500', '2 Bo 0-3 -500'],
  ],
  [
    'a cap for ranking',
    'Ada 1 0 0; 500 1\nBo 1 0 0; 90 90',
    'config standings_spread_cap = 100',
    ['1 Bo 2-0 180', '2 Ada 2-0 501'],
  ],
  [
    'points before spread',
    'Ada 1 2; 500\nBo 1 1; 490\nCy 1 0; 50',
    'config sum_before_spread = 1',
    ['1 Ada 1-0 10', '2 Cy 1-0 50', '3 Bo 0-1 -10'],
  ],
  [
    'a carried-in record and a set spread',
    'Ada 1 2; 300; initrec 2.5 0.5 70\nBo 1 1; 400; cume 7',
    '',
    ['1 Ada 2.5-1.5 -30', '2 Bo 1-0 7'],
  ],
  [
    'a player named Bye',
    'Ada 1 2; 75\nBye, Bye 0 1; 0\nByers, Cy 1 0; 0',
    '',
    ['1 Ada 1-0 75', '2 Byers, Cy 0-0 0'],
  ],
  [
    'a game not yet played',
    'Ada 1 2 2; 400\nBo 1 1 1; 300',
    '',
    ['1 Ada 1-0 100', '2 Bo 0-1 -100'],
  ],
])('tsh ranks %s', (_, players, config, rows) => {
  expect(rowsOf(tsh(players, config))).toEqual(rows);
});

test('byes can be left out', () => {
  expect(rowsOf(tsh(BYES), { byes: 'ignore' })).toEqual([
    '1 Ada 0-0 0',
    '1 Bo 0-0 0',
    '1 Cy 0-0 0',
  ]);
});

test('Woogles ranks by share of games, then by seed, without the withdrawn', () => {
  const event = tsh('Ada 1 0 0 0; 9 9 -9\nBo 1 0; 9\nCy 2 0; 9\nDi 1 0; 99; off 0');
  expect(rowsOf({ ...event, format: 'woogles' })).toEqual([
    '1 Bo 1-0 9',
    '2 Cy 1-0 9',
    '3 Ada 2-1 9',
  ]);
});

test('each round has its own standings', () => {
  const event = tsh(DIVISION_FILE);
  const rounds = standingsByRound(event, 0);
  expect(rounds.map(([{ name }]) => name)).toEqual(['Quill, Ada', 'Stone, Cy']);
  expect(rounds[0]).toEqual(standingsOf(event, 0, { afterRound: 1 }));
});

describe.skipIf(!hasCorpus)('real events', () => {
  const eventAt = async (name) => (await resultsAt(corpusPath('tournaments', name))).events[0];
  const rowsAt = async (name, options) => {
    const event = await eventAt(name);
    return event.divisions.flatMap(({ name: division }, at) =>
      standingsOf(event, at, options).map((row) => ({ division, ...row })),
    );
  };
  const byName = (rows) => rows.sort((a, b) => a.name.localeCompare(b.name));

  test.each(['causeway-2010', 'causeway-open-2007', 'uk-open-2012', 'wsc-2007'])(
    '%s has its published wins and spread',
    async (name) => {
      const published = corpusJsonLines('tournaments', `${name}.expected.jsonl`);
      expect(byName(await rowsAt(`${name}.tou`, { byes: 'ignore' }))).toMatchObject(
        byName(published),
      );
    },
  );

  test.each(['tsh-capped', 'tsh-league', 'tsh-web'])(
    '%s has the ranks that tsh stored',
    async (name) => {
      const stored = corpusJsonLines('tournaments', name, 'expected.jsonl');
      expect(byName(await rowsAt(name))).toMatchObject(byName(stored));
    },
  );

  test.each(['export.tou', 'export.tsh'])("%s gives Woogles' standings", async (name) => {
    const [, ...lines] = String(corpusBytes('tournaments/woogles/standings.csv'))
      .trim()
      .split(/\r?\n/);
    const rows = (await rowsAt(`woogles/${name}`)).map(
      ({ division, rank, name, wins, losses, ties, spread }) =>
        [
          division,
          rank,
          name,
          wins - ties / 2,
          losses - ties / 2,
          ties,
          wins.toFixed(1),
          spread,
        ].join(),
    );
    expect(rows).toEqual(lines);
  });

  test('awkward files are read', async () => {
    for (const name of readdirSync(corpusPath('tournaments/awkward')))
      expect((await rowsAt(`awkward/${name}`)).length).toBeGreaterThan(20);
  });
});
