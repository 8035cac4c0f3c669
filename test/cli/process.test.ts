/** The command as a process: its help, pipes, signals, colour and threads. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { version } from '../../package.json';
import { COMMAND, commandEnv, folderWith, rackbackProcess as rackback } from '../support/command';
import { gcg } from '../support/games';

const start = (args, cwd?) =>
  spawn(process.execPath, [COMMAND, ...args], { cwd, env: commandEnv() });

test('it gives its version, and a way forward without a command', () => {
  expect(rackback(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(rackback([]).stderr).toMatch(/Games:\n +check .*rackback check --sample/s);
  const cwd = folderWith({ 'a.gcg': SAMPLE_GAME });
  expect(rackback(['a.gcg'], { cwd }).stderr).toContain('rackback check a.gcg');
});

test.each(['check', 'standings', 'moves'])('the input shown by %s --help can be read', (name) => {
  const input = rackback([name, '--help']).stdout.match(/(?<=[.:]\n)(?: {2}(?:\S*[,/].*)\n)+/)[0];
  expect(rackback([name, '-'], { input })).toMatchObject({ status: 0, stderr: '' });
});

test('colour is off in a pipe unless forced, and NO_COLOR wins', () => {
  const hasColour = (env) =>
    rackback(['check', '--sample', '--no-bingos'], { env }).stdout.includes('\x1b[');
  const envs = [{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }];
  expect(envs.map(hasColour)).toEqual([false, true, false]);
});

test('a reader that leaves early ends it quietly', async () => {
  const child = start(['selfplay', '--games', '1000000', '--format', 'jsonl']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('messages that nobody reads cost no result', async () => {
  const child = start(['check', 'lost.gcg', 'a.gcg'], folderWith({ 'a.gcg': SAMPLE_GAME }));
  child.stderr.destroy();
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  expect([status, stdout]).toEqual([2, expect.stringContaining('Bo wins')]);
});

test('output that cannot be written is an error, and not taken for a wrong score', () => {
  const readOnly = openSync(join(folderWith({ out: '' }), 'out'), 'r');
  const { status, stderr } = rackback(['score', 'cat'], { stdio: ['ignore', readOnly, 'pipe'] });
  closeSync(readOnly);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^The output could not be .*\n$/)]);
});

test('Ctrl-C stops a review at once', async () => {
  const cwd = folderWith({ 'a.gcg': gcg('>a: ACHIORT 8G CAT +10 10'), 'words.txt': 'CAT\n' });
  // Standard input stays open, so it cannot finish first.
  const paths = [...Array(40).fill('a.gcg'), '-'];
  const flags = ['--threads', '2', '--lexicon', 'words.txt', '--format', 'jsonl'];
  const child = start(['review', ...paths, ...flags], cwd);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

/** Loaded into each thread, it stops any that is given a game of a player with one of these names. */
const SABOTEUR = `const jobs = require('node:worker_threads').workerData?.jobs;
  // Listening before the thread does would take its first job from it.
  const listen = jobs?.addEventListener.bind(jobs);
  if (jobs) jobs.addEventListener = (type, listener) => listen(type, (event) => {
    const name = event.data.argumentList[1].value.transcript.players[0].name;
    if (name === 'Throws') throw new Error('out of luck');
    if (name === 'Exits') process.exit(3);
    listener(event);
  });`;

test('a thread that crashes loses only its own game', () => {
  const names = ['Ada', 'Throws', 'Exits', 'Throws', 'Bo', 'Cy'];
  const files = names.map((name, at) => [
    `games/${at}.gcg`,
    gcg(`#player1 a ${name}`, '#player2 b b', '>a: ACHIORT 8G CAT +10 10'),
  ]);
  const { status, stderr, jsonLines } = rackback(
    ['review', 'games', '--threads', '2', '--lexicon', 'words.txt', '--format', 'jsonl'],
    {
      cwd: folderWith({
        ...Object.fromEntries(files),
        'crash.cjs': SABOTEUR,
        'words.txt': 'CAT\n',
      }),
      env: { NODE_OPTIONS: '--require ./crash.cjs' },
    },
  );
  expect(status).toBe(2);
  expect(jsonLines().map(({ code, turns }) => code ?? turns[0].review.status)).toEqual(
    names.map((name) => (/Throws|Exits/.test(name) ? 'internal-error' : 'graded')),
  );
  expect(stderr).toMatch(/1\.gcg, line 3: .*thread stopped: out of luck.*\n.*exit status 3/);
});
