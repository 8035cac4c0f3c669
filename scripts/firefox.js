/** Finds a Firefox for the browser tests, installing one if it can. */
import { aptCommand, findBrowser, install } from './browsers.js';

// Playwright's own Firefox is left out: it is a patched build.
const NAMES = ['firefox-esr', 'firefox', 'firefox.exe'];
const PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** @returns {string | undefined} the setting, else a browser on PATH, else one in its usual place */
export function findFirefox() {
  return findBrowser('RACKBACK_FIREFOX', NAMES, PLACES);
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
