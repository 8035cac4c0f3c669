import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, rackback } from '../support/command';

/** Made-up words, many enough that C and H, two Ls or two Rs meet on a rack. */
const SYLLABLES = [...'CDLNRST', 'CH', 'LL', 'RR'].flatMap((start) =>
  [...'AEIOU'].map((vowel) => start + vowel),
);
const spanishWords = SYLLABLES.flatMap((first) => [
  first,
  ...SYLLABLES.map((next) => first + next),
]).join('\n');

const selfplay = (cwd, flags) => rackback(['selfplay', ...flags.split(' ')], { cwd });

test.each([
  ['--games 60', ''],
  ['--games 8 --rules home', ''],
  ['--games 8 --rules words-with-friends', ''],
  ['--games 8 --rules crossplay', ''],
  ['--games 2 --rules super', ''],
  ['--games 8 --lexicon few.txt', '--lexicon few.txt'],
  ['--games 12 --rules spanish --lexicon spanish.txt', '--lexicon spanish.txt'],
])('games played with %s pass the check', (flags, checkFlags) => {
  const cwd = folderWith({ 'few.txt': 'AT\nTA\nEAT\nTEA\nTO\n', 'spanish.txt': spanishWords });
  const played = selfplay(cwd, `${flags} --seed 5 --out games --format jsonl`).jsonLines();
  const run = rackback(`check games --format jsonl ${checkFlags}`.trim().split(' '), { cwd });
  const checked = run.jsonLines();
  const findings = checked.flatMap((game) => [...game.findings, ...game.diagnostics]);
  expect(findings.filter(({ kind }) => kind !== 'missed-bingo')).toEqual([]);
  expect(checked.map(({ source, players }) => [source, players.map((p) => p.corrected)])).toEqual(
    played.map(({ file, scores }) => [file, scores]),
  );
  expect(checked.every(({ verdict }) => verdict.finished)).toBe(true);
  expect(run.status).toBe(0);
});

test('the same seed gives the same games, however many are played', () => {
  const cwd = folderWith({});
  const movesOf = (out, flags) => {
    expect(selfplay(cwd, `${flags} --out ${out}`).stdout).toMatch(/^\d games: mean score \d+/);
    return readdirSync(join(cwd, out)).map((file) =>
      readFileSync(join(cwd, out, file), 'utf8').replace(/^#title.*/m, ''),
    );
  };
  const games = movesOf('a', '--games 3 --seed 1');
  expect(movesOf('b', '--games 2 --seed 1')).toEqual(games.slice(0, 2));
  expect(new Set([...games, ...movesOf('c', '--games 2 --seed 2')]).size).toBe(5);
});

test.each([
  ['--games many', /whole number from 1/],
  ['--games 1 --out taken', /taken.*could not be written/],
  ['--games 1 --rules french', /does not fit the tile set/],
])('refuses %s', (flags, message) => {
  const { status, stderr } = selfplay(folderWith({ taken: '' }), flags);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
