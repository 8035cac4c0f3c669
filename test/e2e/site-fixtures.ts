import { startMockSites } from '../support/mock-sites';
import { test as base, useExtension } from './fixtures';

/** The extension with the mock sites behind it. */
export const test = base.extend({
  hostsGranted: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  sites: async ({}, use) => {
    const sites = await startMockSites();
    await use(sites);
    await sites.close();
  },
  extension: async ({ sites, hostsGranted }, use) => useExtension({ sites, hostsGranted }, use),
});

export const VERDICT = '[aria-label=Verdict]';
export const ALERT = '[role=alert]';
