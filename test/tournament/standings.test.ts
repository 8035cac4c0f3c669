import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { standingsOf } from '../../lib/tournament/standings';
import { corpusBytes, corpusJsonLines, corpusPath, hasCorpus } from '../support/corpus';
import { edited } from '../support/games';
import { ranking, readResultFiles, standingsWith, TOU, TSH } from '../support/results';

const tsh = (text, config = '', options?) =>
  ranking({ 'a.t': text, 'config.tsh': `division A a.t\n${config}` }, options);

test('byes count unless ignored, and any round can be asked for', () => {
  expect(tsh(TSH)).toEqual(['1 Cy 2.5-0.5 70', '2 Ann 2-1 130', '3 Bob 1.5-1.5 -50']);
  expect(tsh(TSH, '', { afterRound: 1 })).toEqual([
    '1 Ann 1-0 100',
    '2 Cy 1-0 50',
    '3 Bob 0-1 -100',
  ]);
  expect(ranking({ 'a.tou': TOU })[0]).toBe('1 Cy 2.5-0.5 20');
});

test.each([
  ['a forfeit', '400 -50 310', '', 'Ann 1-2 30'],
  ['a zero bye', '400 0 310', '', 'Ann 1-1 80'],
  ['a zero bye that ties', '400 0 310', 'config zero_byes_tie = 1', 'Ann 1.5-1.5 80'],
  ['a score not yet entered', '400 50 00', '', 'Ann 2-0 150'],
  ['a penalty', '400 50 310; penalty -200 0 0', '', 'Ann 2-1 -70'],
  ['a spread cap by round', '400 50 310', 'config spread_cap = [60, 10]', 'Ann 2-1 60'],
  ['a cap for ranking alone', '400 50 310', 'config standings_spread_cap = 10', 'Ann 2-1 130'],
  ['a record carried in', '400 50 310; initrec 3 1 20', '', 'Ann 5-2 150'],
])('%s', (_, scores, config, row) => {
  expect(tsh(edited(TSH, '400 50 310', scores), config).map((line) => line.slice(2))).toContain(
    row,
  );
});

test('a player called Bye is not ranked, and a withdrawn one still is', () => {
  expect(tsh('Ann 0 2; 400; off -50\nBye 0 1; 350\n')).toEqual(['1 Ann 1-0 50']);
});

test('tsh ranks by wins, and Woogles by the share of games won', () => {
  const [event] = readResultFiles({ 'a.t': 'Ann 0 0 0 0; 50 50 -50\nBob 0 0; 50\n' }).events;
  expect(standingsOf(event, 0)[0].name).toBe('Ann');
  expect(standingsOf({ ...event, format: 'woogles' }, 0)[0].name).toBe('Bob');
});

describe.skipIf(!hasCorpus)('real events', () => {
  const read = (...names) =>
    readResultFiles(
      Object.fromEntries(names.map((name) => [name, corpusBytes('tournaments', name)])),
    );
  const rowsOf = ({ events: [event] }, options?) =>
    event.divisions.flatMap(({ name }, at) =>
      standingsWith(event, at, options).map((row) => ({ division: name, ...row })),
    );
  const filesIn = (folder) =>
    readdirSync(corpusPath('tournaments', folder)).map((name) => `${folder}/${name}`);
  const expectRows = (rows, expected) => {
    for (const row of expected)
      expect(
        rows.find(
          ({ name, division }) => name === row.name && division === (row.division ?? division),
        ),
      ).toMatchObject(row);
  };

  test.each(['causeway-2010', 'causeway-open-2007', 'uk-open-2012', 'wsc-2007'])(
    '%s has the published wins and spreads',
    (name) => {
      expectRows(
        rowsOf(read(`${name}.tou`), { byes: 'ignore' }),
        corpusJsonLines('tournaments', `${name}.expected.jsonl`),
      );
    },
  );

  test.each(['tsh-capped', 'tsh-league', 'tsh-web'])(
    '%s has the ranks that tsh stored',
    (folder) => {
      expectRows(
        rowsOf(read(...filesIn(folder))),
        corpusJsonLines('tournaments', folder, 'expected.jsonl'),
      );
    },
  );

  test.each(['export.tsh', 'export.tou'])("Woogles' %s gives its standings", (name) => {
    const lines = corpusBytes('tournaments/woogles/standings.csv')
      .toString()
      .trim()
      .split(/\r?\n/)
      .slice(1);
    const expected = lines
      .map((line) => line.split(','))
      .map(([division, rank, username, , , , wins, spread]) => ({
        division,
        name: username,
        rank: +rank,
        wins: +wins,
        spread: +spread,
      }));
    expectRows(rowsOf(read(`woogles/${name}`)), expected);
  });

  test('each awkward file is read', () => {
    for (const name of filesIn('awkward'))
      expect(rowsOf(read(name)).length, name).toBeGreaterThan(3);
    expect(read('awkward/impossible-opponent.tou').events[0].diagnostics).toContainEqual(
      expect.objectContaining({ code: 'no-opponent', line: 4 }),
    );
  });
});
