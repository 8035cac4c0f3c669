/** `npm test`: sets up, then runs the unit tests, the store archives' tests and the browser tests. */
import { ensureChromium, ensureFirefox } from './browsers.js';
import { installAndBuild, run } from './set-up.js';

installAndBuild();
run('npm run test:unit');
run('npm run test:package');

try {
  ensureChromium();
  ensureFirefox();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
run('npm run test:browser');
