/** Finds a Chromium for the browser tests, installing one if it must. */
import { createRequire } from 'node:module';
import { aptCommand, findBrowser, install } from './browsers.js';

// Branded Chrome is left out: it ignores --load-extension.
const NAMES = ['chromium', 'chromium-browser', 'chromium.exe'];

/** @returns {string | undefined} the setting, else a browser on PATH, else Playwright's */
export function findChromium() {
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  return findBrowser('RACKBACK_CHROMIUM', NAMES, [chromium.executablePath()]);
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
