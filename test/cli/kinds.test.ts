import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check, standings } from '../../dist/api.js';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { LIMITS } from '../../lib/record/limits';
import { TABLE_FILE, TOU_FILE } from '../formats/results/samples';
import { folderWith, rackback } from '../support/command';

const BACKUP = '{"format":"rackback-backup","version":1,"games":[';
const EITHER = 'Player 1,Score,Player 2,Score\nRose,152,Mark,110\nPat,98,Bill,131\n';

test.each([
  ['results', TABLE_FILE, /results.*rackback standings/],
  ['a .TOU file', TOU_FILE, /results.*rackback standings/],
  ['a position', `${Array(15).fill(15).join('/')} AEINRST/`, /positions.*rackback moves/],
  ['a backup', BACKUP, /backup.*Restore it/],
  ['a large backup', BACKUP.padEnd(LIMITS.tableBytes + 1), /backup.*Restore it/],
])('checking %s says what the file is and what to do with it', async (_, contents, message) => {
  const { unreadable } = await check({ contents });
  expect(unreadable).toMatchObject([{ code: 'no-moves', error: expect.stringMatching(message) }]);
});

test.each([
  ['moves', SAMPLE_GAME, /a game.*rackback review/],
  ['endgame', TOU_FILE, /results.*rackback standings/],
  ['standings', BACKUP, /backup.*Restore it/],
])('%s says what a file of another kind is', (command, input, message) => {
  const { status, stderr } = rackback([command, '-'], { input });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('a table that could be a game or results gets a question, which --as answers', () => {
  const folder = folderWith({ 'club.txt': EITHER });
  for (const command of ['check', 'standings']) {
    const { status, stderr } = rackback([command, folder]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('--as game or --as results')]);
  }
  expect(rackback(['convert', folder, '--as', 'game', '--to', 'csv']).stdout).toContain('ROSE');
  expect(rackback(['standings', folder, '--as', 'results']).stdout).toMatch(/1 +Rose/);
});

test('the API takes the same answer', async () => {
  const path = join(folderWith({ 'club.csv': EITHER }), 'club.csv');
  expect((await check(path)).unreadable).toMatchObject([{ code: 'ambiguous-kind' }]);
  expect((await check(path, { as: 'game' })).games).toHaveLength(1);
  expect((await standings(path, { as: 'results' })).players).toHaveLength(4);
});
