import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { folderWith, rackback } from '../support/command';
import { DIVISION_FILE, TOU_FILE } from '../support/results';

const standings = (files, ...args) => rackback(['standings', ...args], { cwd: folderWith(files) });
const TSH = {
  'config.tsh': 'division Open a.t\ndivision Novice b.t\nconfig spread_cap = 100',
  'a.t': DIVISION_FILE,
  'b.t': '=Ed 900 0; 50; password sesame',
};

test('a division picks up the configuration beside it', () => {
  const { status, stderr, jsonLines } = standings(TSH, 'a.t', '--format', 'jsonl');
  expect([status, stderr, jsonLines().length]).toEqual([0, '', 4]);
  expect(jsonLines()[1]).toMatchObject({
    division: 'Open',
    rank: 2,
    name: 'Quill, Ada',
    wins: 1,
    losses: 1,
    spread: 90,
  });
});

test('a configuration picks up its divisions, from its own folder only', () => {
  const files = {
    'e/config.tsh': 'division A a.t\ndivision B ../b.t',
    'e/a.t': DIVISION_FILE,
    'b.t': TSH['b.t'],
  };
  const { status, stdout, stderr } = standings(files, 'e/config.tsh', '--round', '1');
  expect(stdout).toMatch(/after round 1\n.*\n +1 +Quill, Ada +1 +0 +\+100\n/);
  expect(stdout).not.toContain('Ed');
  expect([status, stderr]).toEqual([
    2,
    'e/config.tsh, line 2: The file of division B is not here.\n',
  ]);
});

test('CSV of one division, without byes, is safe in a spreadsheet', () => {
  const { stdout } = standings(
    TSH,
    '.',
    '--format',
    'csv',
    '--division',
    'novice',
    '--byes',
    'ignore',
  );
  expect(stdout.split('\r\n').slice(1)).toEqual([`Novice,1,"'=Ed",0,0,0,0,,false,1,`, '']);
});

test('an input that cannot be read leaves the others ranked', () => {
  const { status, jsonLines } = standings(
    { 'a.tou': TOU_FILE },
    'gone.tou',
    'a.tou',
    '--format',
    'jsonl',
  );
  expect([status, jsonLines().length]).toEqual([2, 5]);
  expect(jsonLines()[0]).toMatchObject({ source: 'gone.tou', code: 'io' });
});

test('transcripts alone give standings', () => {
  const { status, jsonLines } = standings({ 'round 1.gcg': SAMPLE_GAME }, '.', '--format', 'jsonl');
  expect([status, jsonLines().map(({ wins }) => wins)]).toEqual([0, [1, 0]]);
});
