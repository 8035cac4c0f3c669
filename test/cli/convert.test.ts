import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';

const recordedTotals = (input) =>
  rackback(['check', '-', '--format', 'jsonl', '--no-bingos'], { input })
    .jsonLines()
    .map(({ players }) => players.map(({ recorded }) => recorded));

test.each(['gcg', 'csv'])('several games convert to one %s file that reads back', (to) => {
  const cwd = folderWith({ 'a.gcg': SAMPLE_GAME, 'b.gcg': gcg('>Bo: 8G CAT +12 12') });
  const convert = (...flags) => rackback(['convert', '.', '--to', to, ...flags], { cwd });
  expect(convert().status).toBe(0);
  expect(recordedTotals(convert().stdout)).toEqual([
    [377, 375],
    [0, 12],
  ]);
  expect(recordedTotals(convert('--corrected').stdout)).toEqual([
    [353, 375],
    [0, 10],
  ]);
});

test('a missing file or format exits with 2', () => {
  expect(rackback(['convert', 'nowhere', '--to', 'csv'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('nowhere'),
  });
  expect(rackback(['convert', '-'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--to'),
  });
});

test('check --format html writes one page for all its games', () => {
  const cwd = folderWith({ 'a.gcg': SAMPLE_GAME, 'b.gcg': SAMPLE_GAME });
  const { status, stdout } = rackback(['check', '.', '--format', 'html'], { cwd });
  expect([status, stdout.match(/<html|<article|<\/html/g)]).toEqual([
    1,
    ['<html', '<article', '<article', '</html'],
  ]);
});
