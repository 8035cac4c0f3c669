/** Steps shared by `npm start` and `npm test`. Plain JavaScript: it runs before any install. */
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/**
 * Runs a shell command, and exits with its status if it fails.
 * @param {string} command
 * @param {{ quiet?: boolean }} [options] `quiet` shows the output only on failure
 * @returns {void}
 */
export function run(command, { quiet = false } = {}) {
  const result = spawnSync(command, { shell: true, stdio: quiet ? 'pipe' : 'inherit' });
  if (result.status === 0) return;
  if (quiet) process.stderr.write(`${result.stdout}${result.stderr}`);
  console.error(`"${command}" failed.`);
  process.exit(result.status ?? 1);
}

/**
 * @param {string} path
 * @returns {number}
 */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @returns {void} */
export function installAndBuild() {
  if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
    console.error('Installing dependencies...');
    run('npm ci --include=dev', { quiet: true });
  }
  console.error('Building...');
  run('npm run build', { quiet: true });
}
