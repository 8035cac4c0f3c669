import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, rackback } from '../support/command';
import { gcg } from '../support/games';

function home() {
  const cwd = folderWith({
    'CSW21.txt': 'CAT a pet\nACT\nAT\n',
    'bad.kwg': 'junk!',
    'game.gcg': gcg('#lexicon CSW2021', '>Ada: ACT 8G TAC +10 10'),
  });
  return { cwd, run: (...args) => rackback(args, { cwd, env: { RACKBACK_HOME: cwd } }) };
}

test('score prints a bare integer, or says what is wrong', () => {
  expect(rackback(['score', 'jazz'])).toMatchObject({ status: 0, stdout: '19\n' });
  expect(rackback(['score', 'pizzazz'])).toMatchObject({ status: 2, stdout: '' });
}, 30_000);

test("a stored list is picked by the game's #lexicon until it is removed", () => {
  const { run } = home();
  expect(run('words', 'add', 'CSW21.txt').stdout).toBe('Stored CSW21: 3 words, English.\n');
  const checked = run('check', 'game.gcg');
  expect(checked.stdout).toContain('TAC is not in the word list "CSW21"');
  expect(checked.status).toBe(0);
  expect(run('words', 'remove', 'csw21').status).toBe(0);
  expect(run('words', 'list').stdout).not.toContain('CSW21');
}, 30_000);

test('the judge answers for the whole play, and anagrams have definitions', () => {
  const { run } = home();
  const judged = run('judge', 'cat', 'tac', '--lexicon', 'CSW21.txt');
  expect(judged).toMatchObject({
    status: 1,
    stdout: 'The play is not acceptable.\nCAT, TAC, by the word list "CSW21".\n',
  });
  expect(run('anagram', 'c?t', '--lexicon', 'CSW21.txt').stdout).toContain(
    'aCT   4\nCaT   4  a pet\naT    1\n',
  );
}, 30_000);

test('a damaged list is refused, also once stored', () => {
  const { cwd, run } = home();
  expect(run('words', 'add', 'bad.kwg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bad.kwg: The word list is damaged'),
  });
  run('words', 'add', 'CSW21.txt');
  writeFileSync(join(cwd, 'words/csw21.words'), 'junk');
  expect(run('judge', 'cat').stderr).toContain('CSW21 is damaged');
}, 30_000);
