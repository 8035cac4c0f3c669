/** What finding Chromium and finding Firefox have in common. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string} variable the environment variable that can name the browser
 * @param {string[]} names its names on PATH
 * @param {string[]} places where else it may be
 * @returns {string | undefined}
 */
export function findBrowser(variable, names, places) {
  const setting = process.env[variable];
  if (setting) {
    if (existsSync(setting)) return setting;
    throw new Error(`${variable} is set to ${setting}, which does not exist.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

/**
 * @param {string} name a Debian package
 * @returns {string | undefined} the command that installs it, if this user can run it
 */
export function aptCommand(name) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  return isDebianRoot ? `apt-get update && apt-get install -y ${name}` : undefined;
}

/**
 * @param {string} browser
 * @param {string} command
 * @returns {void}
 */
export function install(browser, command) {
  console.error(`No ${browser} was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
}
