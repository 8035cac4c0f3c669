/** `npm test`: sets up, then runs the unit tests and the browser tests. */
import { ensureChromium } from './chromium.js';
import { ensureFirefox } from './firefox.js';
import { installAndBuild, run } from './set-up.js';

installAndBuild();
run('npm run test:unit');

try {
  ensureChromium();
  ensureFirefox();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
run('npm run test:browser');
