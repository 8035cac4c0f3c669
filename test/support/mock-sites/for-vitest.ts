import { afterAll, beforeEach } from 'vitest';
import { startMockSites } from '.';

/** Mock sites for one test file, as new before each test. */
export async function mockSitesForFile() {
  const sites = await startMockSites();
  beforeEach(() => sites.reset());
  afterAll(() => sites.close());
  return sites;
}
