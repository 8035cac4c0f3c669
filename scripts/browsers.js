/** Finds a Chromium and a Firefox for the browser tests, installing each if it must. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/**
 * @param {string} variable the environment variable that can name the browser
 * @param {string[]} names its names on PATH
 * @param {string[]} places where else it may be
 * @returns {string | undefined}
 */
function findBrowser(variable, names, places) {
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
function aptCommand(name) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  return isDebianRoot ? `apt-get update && apt-get install -y ${name}` : undefined;
}

/**
 * @param {string} browser
 * @param {string} command
 * @returns {void}
 */
function install(browser, command) {
  console.error(`No ${browser} was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
}

// Branded Chrome is left out: it ignores --load-extension.
const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'chromium.exe'];

/** @returns {string | undefined} the setting, else a browser on PATH, else Playwright's */
export function findChromium() {
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  return findBrowser('RACKBACK_CHROMIUM', CHROMIUM_NAMES, [chromium.executablePath()]);
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  const command = aptCommand('chromium') ?? 'npx playwright install chromium';
  install('Chromium', command);
  if (findChromium()) return;
  throw new Error(
    `The browser tests need Chromium. Run "${command}", or set RACKBACK_CHROMIUM to its path.`,
  );
}

// Playwright's own Firefox is left out: it is a patched build.
const FIREFOX_NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** @returns {string | undefined} the setting, else a browser on PATH, else one in its usual place */
export function findFirefox() {
  return findBrowser('RACKBACK_FIREFOX', FIREFOX_NAMES, FIREFOX_PLACES);
}

export const NO_FIREFOX = 'No Firefox was found. Install it, or set RACKBACK_FIREFOX to its path.';

/** @returns {void} */
export function ensureFirefox() {
  const command = aptCommand('firefox-esr');
  if (command && !findFirefox()) install('Firefox', command);
  if (findFirefox()) return;
  if (process.env.CI) throw new Error(`${NO_FIREFOX} CI does not skip the Firefox tests.`);
  console.error(`${NO_FIREFOX} The Firefox tests will be skipped.`);
}
