/** Runs the built command, as a script would. `npm test` builds it first. */
import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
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

const optionsFor = ({ env, ...options }) => ({
  encoding: 'utf8',
  maxBuffer: 1 << 28,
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

export const rackback = (args, options = {}) =>
  resultOf(spawnSync(process.execPath, [COMMAND, ...args], optionsFor(options)));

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
