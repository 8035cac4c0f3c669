import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tileSetNamed } from '../../lib/rules/presets';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';
import { klvOf, klvOfCounts } from '../support/leave-files';

const GERMAN = tileSetNamed('german');
const WORDS = 'BÄR\nBÄREN\nER\n';
const GAME = gcg('#lexicon RD29', '#tile-distribution german', '>Ada: BÄRENQY 8D BÄREN +30 30');

function home(more = {}) {
  const cwd = folderWith({
    'RD29.txt': WORDS,
    'RD29.klv2': klvOf({ ENQY: 40 }, GERMAN),
    'other/values.klv': klvOf({ ENQY: 60 }, GERMAN, 2),
    'other/RD29.txt': WORDS,
    'french.klv2': klvOfCounts(tileSetNamed('french').counts),
    'open.cgp': `${Array(15).fill(15).join('/')} BÄRENQY/ 0/0 0 ld german;`,
    'games/1.gcg': GAME,
    'games/2.gcg': GAME,
    ...more,
  });
  const run = (...args) => rackback(args, { cwd, env: { RACKBACK_HOME: cwd } });
  function best(...flags) {
    const [{ by, plays }] = run('moves', 'open.cgp', '--format', 'jsonl', ...flags).jsonLines();
    return [by, plays[0].leave, plays[0].equity - plays[0].score];
  }
  return { cwd, run, best };
}

test('values beside a --lexicon file rank moves, also on other threads', () => {
  const { run, best } = home();
  expect(best('--lexicon', 'RD29.txt')).toEqual(['equity', 'ENQY', 40]);
  expect(best('--lexicon', 'other/RD29.txt')).toEqual(['score', 'QY', 0]);
  const flags = ['--lexicon', 'RD29.txt', '--format', 'jsonl'];
  const [game] = run('review', 'games', '--threads', '2', ...flags).jsonLines();
  expect(game.review.ranking).toBe('equity');
  expect(game.turns[0].review.best[0].leave).toBe('ENQY');
  expect(run('selfplay', '--games', '1', '--rules', 'german', ...flags).stderr).not.toContain(
    'score',
  );
}, 60_000);

test('stored values are shown, replaced, kept with new words, and removed', () => {
  const { cwd, run, best } = home();
  expect(run('words', 'add', 'RD29.txt').stdout).toBe(
    'Stored RD29: 3 words, German, with 1 leave value from RD29.klv2.\n',
  );
  expect(best()).toEqual(['equity', 'ENQY', 40]);
  expect(run('words', 'add', 'other/values.klv').stdout).toContain('RD29 now has 1 leave value');
  run('words', 'add', 'other/RD29.txt');
  expect(run('words', 'list').stdout).toContain('from values.klv');
  expect(best()).toEqual(['equity', 'ENQY', 60]);
  expect(run('words', 'remove', 'rd29', '--leaves').status).toBe(0);
  expect(best()).toEqual(['score', 'QY', 0]);
  run('words', 'add', 'other/RD29.txt', 'RD29.klv2');
  expect(best()).toEqual(['equity', 'ENQY', 40]);
  run('words', 'remove', 'rd29');
  expect(readdirSync(join(cwd, 'words'))).toEqual([]);
}, 60_000);

test('bad values are refused by name, and stop only what needs them', () => {
  const { cwd, run } = home({ 'other/RD29.klv2': 'junk' });
  const refusal = (...args) => {
    const { status, stderr } = run(...args);
    expect(status).toBe(2);
    return stderr;
  };
  expect(refusal('words', 'add', 'RD29.klv2')).toContain('Add its word list first');
  expect(refusal('words', 'add', 'RD29.txt', 'french.klv2')).toBe(
    'french.klv2: Its values are for the French tiles, and the word list is German.\n',
  );
  expect(run('words', 'list').stdout).not.toContain('RD29');
  expect(refusal('moves', 'open.cgp', '--lexicon', 'RD29.klv2')).toContain('beside a word list');
  for (const command of [
    ['moves', 'open.cgp'],
    ['review', 'games'],
  ]) {
    expect(refusal(...command, '--lexicon', 'other/RD29.txt')).toContain(
      'RD29.klv2: It is damaged',
    );
  }
  expect(run('judge', 'bär', '--rules', 'german', '--lexicon', 'other/RD29.txt').status).toBe(0);
  run('words', 'add', 'RD29.txt');
  writeFileSync(join(cwd, 'words/rd29.leaves'), 'junk');
  expect(refusal('moves', 'open.cgp')).toContain('leave values of RD29 are damaged');
}, 60_000);
