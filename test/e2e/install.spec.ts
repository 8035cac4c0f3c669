import { expect } from '@playwright/test';
import { expectAccessible } from './checks';
import { region } from './extension';
import { test, useExtension } from './fixtures';

const extensionPages = ({ context, id }) =>
  context.pages().filter((page) => page.url().includes(id));

test('an install opens the welcome page, and an update does not', () =>
  useExtension({ keepsWelcome: true }, async (extension) => {
    await expect(extension.welcome.getByRole('button', { name: /sample game/ })).toBeVisible();
    const tabs = await extension.background.evaluate(async () => {
      const { runtime, tabs } = globalThis.chrome;
      runtime.onInstalled.dispatch({ reason: 'update' });
      return tabs.query({});
    });
    // The other is the browser's own blank tab.
    expect(tabs).toHaveLength(2);
    expect(extensionPages(extension)).toEqual([extension.welcome]);
  }));

test('the options page is Settings, which links to the privacy and licence pages', async ({
  extension: { context, background },
}) => {
  await background.evaluate(() => globalThis.chrome.runtime.openOptionsPage());
  // The browser may use its blank tab.
  const find = () => context.pages().find((page) => page.url().endsWith('#/settings'));
  await expect.poll(find).toBeDefined();
  const about = region(find(), 'About');
  await expect(about).toContainText(/Rackback \d+\.\d+\.\d+/);

  for (const name of ['Privacy', 'Licences']) {
    const opened = context.waitForEvent('page');
    await about.getByRole('link', { name }).click();
    const page = await opened;
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expectAccessible(page);
  }
});
