/** Runs the built command, as a script would. `npm test` builds it first. */
import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../..');
export const COMMAND = join(ROOT, 'dist/rackback.js');

/** It is never made, so no test sees the word lists of whoever runs it. */
const EMPTY_HOME = join(tmpdir(), `rackback-home-${randomUUID()}`);

export const commandEnv = (env = {}) => ({
  ...process.env,
  CI: 'true',
  FORCE_COLOR: '',
  NO_COLOR: '',
  RACKBACK_HOME: EMPTY_HOME,
  ...env,
});

/** The test's own time limit cannot end a call that blocks. */
const LONGEST_MS = 120_000;

const optionsFor = ({ env, ...options }) => ({
  encoding: 'utf8',
  maxBuffer: 1 << 28,
  timeout: LONGEST_MS,
  env: commandEnv(env),
  ...options,
});

function resultOf({ status, stdout, stderr }) {
  const jsonLines = () =>
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, jsonLines };
}

/** For tests of the command as a process: its pipes, its signals and its end. */
export const rackbackProcess = (args, options = {}) =>
  resultOf(spawnSync(process.execPath, [COMMAND, ...args], optionsFor(options)));

let thread;

/** Starting Node costs more than most commands do, so one thread runs them all in turn. */
export function rackback(args, { cwd = '.', env = {}, input = '' } = {}) {
  // Only a new process loads what this names, such as a stand-in for the network.
  if (env.NODE_OPTIONS) return rackbackProcess(args, { cwd, env, input });
  if (!thread) (thread = new Worker(new URL('command-thread.js', import.meta.url))).unref();
  const { port1, port2: reply } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const home = process.cwd();
  // A thread cannot change folder, but follows the process.
  process.chdir(cwd);
  thread.postMessage({ command: COMMAND, args, env: commandEnv(env), input, reply, done }, [reply]);
  Atomics.wait(done, 0, 0, LONGEST_MS);
  process.chdir(home);
  const answer = receiveMessageOnPort(port1);
  port1.close();
  if (answer) return resultOf(answer.message);
  void thread.terminate();
  thread = undefined;
  throw new Error(`"rackback ${args.join(' ')}" never ended.`);
}

/** Leaves this process free to answer the command, as a mock site must. */
export const rackbackAsync = (args, options = {}) =>
  new Promise((done) => {
    const child = execFile(
      process.execPath,
      [COMMAND, ...args],
      optionsFor(options),
      (_, stdout, stderr) => done(resultOf({ status: child.exitCode, stdout, stderr })),
    );
  });

/** A folder that holds `files`, by relative path, until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'rackback-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
