import { expect, test } from 'vitest';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';

const GAME = gcg('>Ada: ACT 8G CAT +10 10', '>Ada: (DG) +8 18');

test('a printed file, its code and its preset all change the verdict', () => {
  const cwd = folderWith({ 'game.gcg': GAME, 'club.json': rackback(['rules', 'home']).stdout });
  const code = rackback(['rules', 'club.json', '--code'], { cwd }).stdout;
  const statusUnder = (rules) =>
    rackback(['check', 'game.gcg', '--no-bingos', '--rules', rules], { cwd }).status;
  expect(['NASPA', 'home', 'club.json', code].map(statusUnder)).toEqual([0, 1, 1, 1]);
});

test('unknown rules are bad usage, and the presets are named', () => {
  const { status, stderr } = rackback(['check', '--sample', '--rules', 'hoem']);
  expect(status).toBe(2);
  expect(stderr).toContain('standard, home');
});
