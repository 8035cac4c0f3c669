import { expect, test } from 'vitest';
import { folderWith, rackbackAsync } from '../support/command';
import { movesOf, URLS } from '../support/mock-sites';
import { mockSitesForFile } from '../support/mock-sites/for-vitest';

const sites = await mockSitesForFile();
const check = (args, options = {}) =>
  rackbackAsync(['check', ...args], { env: sites.nodeEnv, ...options });

test('addresses are checked like files', async () => {
  const urls = [URLS.finished, URLS.crossTables.replace('https://', ''), URLS.file];
  const { status, jsonLines } = await check([...urls, '--format', 'jsonl']);
  expect(jsonLines()).toMatchObject(
    urls.map((source) => ({ source, verdict: { winnerChanges: true } })),
  );
  expect(status).toBe(1);
});

test('what cannot be fetched is reported, and the rest is checked', async () => {
  const urls = [URLS.running, URLS.missing, URLS.profile, 'https://club.example/', URLS.resigned];
  const { status, stderr, jsonLines } = await check([...urls, '--format', 'jsonl']);
  expect(jsonLines()).toMatchObject([
    ...['in-progress', 'not-found', 'not-a-game', 'not-a-game'].map((code) => ({ code })),
    { verdict: { finished: true, endedEarly: 'resigned', correctedWinners: [0] } },
  ]);
  expect(stderr).toContain(`${URLS.running}: This game is not finished.`);
  expect(status).toBe(2);
});

test('WordSmog is named, and no bingo is called missed', async () => {
  const { stdout } = await check([URLS.wordSmog]);
  expect(stdout).toContain('Bingos are not judged in WordSmog');
  expect(stdout).not.toMatch(/missed bingo:/i);
});

test('a file on disk comes before an address that looks the same', async () => {
  const cwd = folderWith({ 'woogles.io/saved.gcg': movesOf({}) });
  expect((await check(['woogles.io/saved.gcg'], { cwd })).status).toBe(1);
  expect(sites.requests).toEqual([]);
});
