/** The working tree as a git repository and as a tarball, made without writing to it. */
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { commandEnv, ROOT } from '../support/command';

/** Settings go by the environment, so that they reach the npm that builds a git dependency. */
const env = {
  // In a git hook, GIT_DIR and its kind would point at the real repository.
  ...Object.fromEntries(
    Object.entries(commandEnv()).filter(
      ([name]) => !/^GIT_(DIR|INDEX|WORK|OBJECT|COMMON)/.test(name),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

export const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: 1 << 26 });

/** Holds every file that git would not ignore, committed or not. The checkout needs no .git. */
export async function makeRepository(folder) {
  const repository = join(folder, 'rackback.git');
  await run(folder, 'git', 'init', '--bare', '--template=', repository);
  // .gitignore names the folder, which leaves out a link to one.
  writeFileSync(join(folder, 'ignored'), 'node_modules\n');
  const settings = [
    `core.excludesFile=${join(folder, 'ignored')}`,
    'user.name=Test',
    'user.email=test@example.invalid',
    'commit.gpgSign=false',
  ].flatMap((setting) => ['-c', setting]);
  const git = (...args) =>
    run(ROOT, 'git', ...settings, '--git-dir', repository, '--work-tree', ROOT, ...args);
  await git('add', '--all');
  await git('commit', '--no-verify', '--message', 'The working tree');
  return pathToFileURL(repository).href;
}

/** `npm pack` rebuilds dist/, which other tests are using, so it runs in a clone. */
export async function makeTarball(folder, repository) {
  const clone = join(folder, 'clone');
  await run(folder, 'git', 'clone', repository, clone);
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction');
  // This saves compiling them. The install from git starts from nothing.
  cpSync(join(ROOT, 'public/words'), join(clone, 'public/words'), { recursive: true });
  await run(clone, 'npm', 'pack', '--pack-destination', folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}
