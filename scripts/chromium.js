/** Finds a Chromium for the browser tests, installing one if it must. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

// Branded Chrome is left out: it ignores --load-extension.
const NAMES = ['chromium', 'chromium-browser', 'chromium.exe'];

/** @returns {string | undefined} the setting, else a browser on PATH, else Playwright's */
export function findChromium() {
  const setting = process.env.RACKBACK_CHROMIUM;
  if (setting) {
    if (existsSync(setting)) return setting;
    throw new Error(`RACKBACK_CHROMIUM is set to ${setting}, which does not exist.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {string} */
export function findOrInstallChromium() {
  const found = findChromium();
  if (found) return found;
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isDebianRoot
    ? 'apt-get update && apt-get install -y chromium'
    : 'npx playwright install chromium';
  console.error(`No Chromium was found. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
  const installed = findChromium();
  if (installed) return installed;
  throw new Error(
    `The browser tests need Chromium. Run "${command}", or set RACKBACK_CHROMIUM to its path.`,
  );
}
