import { expect } from '@playwright/test';
import { URLS } from '../support/mock-sites';
import { paste, region } from './extension';
import { ALERT, test, VERDICT } from './site-fixtures';
import { attachTo, popupOn } from './toolbar';

for (const name of ['finished', 'annotated', 'crossTables']) {
  test(`one click checks a game: ${name}`, async ({ extension }) => {
    const popup = await popupOn(extension, URLS[name]);
    await popup.shows(VERDICT, /Ada.*377.*Bo.*375/);
    await popup.shows('[aria-label="Bingos missed or passed up"]', /turn \d+/);
    expect(await popup.textOf('[aria-label^=Chart] svg')).toBeDefined();
  });
}

for (const name of ['running', 'correspondence', 'unfinishedAnnotated', 'unfinishedCrossTables']) {
  test(`a game in play gets no analysis: ${name}`, async ({ extension, sites }) => {
    const popup = await popupOn(extension, URLS[name]);
    await popup.shows(ALERT, 'not finished');
    expect(await popup.textOf(`${VERDICT}, textarea, footer`)).toBeUndefined();
    expect(sites.calls('GetGCG')).toEqual([]);
  });
}

test.describe(() => {
  test.use({ hostsGranted: true });

  test('no paste box shows before, during or after a fetch', async ({ extension }) => {
    // Only in a tab can the popup be watched from its first moment, so it is told what is under it.
    await extension.context.addInitScript((url) => {
      if (location.protocol !== 'chrome-extension:') return;
      globalThis.chrome.tabs.query = async () => [{ id: 1, url }];
      new MutationObserver(() => {
        window.hadBox ||= !!document.querySelector('textarea');
      }).observe(document, { childList: true, subtree: true });
    }, URLS.finished);
    const popup = await extension.open('popup');
    await expect(region(popup, 'Verdict')).toContainText('Ada');
    expect(await popup.evaluate(() => window.hadBox)).toBe(false);
  });
});

test('cancelling a fetch brings the paste box', async ({ extension, sites }) => {
  sites.fail('hang');
  const popup = await popupOn(extension, URLS.finished);
  await popup.shows('main', 'Fetching the game');
  expect(await popup.textOf('textarea')).toBeUndefined();
  await popup.click('Cancel');
  await expect.poll(() => popup.textOf('textarea')).toBe('');
});

test('Review opens the side panel at the turn of the page', async ({ extension }) => {
  const popup = await popupOn(extension, `${URLS.finished}?turn=5`);
  await popup.shows(VERDICT, 'Ada');
  await popup.click('Review in side panel');
  const panel = await attachTo(extension, 'sidepanel');
  await panel.shows('[aria-label=Moves] [aria-current=true]', 'INNARDS');
});

test('a checked game is kept in the library', async ({ extension }) => {
  const popup = await popupOn(extension, URLS.finished);
  await popup.shows('[aria-label="Bingos missed or passed up"]', /turn/);
  const tab = await extension.open('review');
  await tab.getByRole('link', { name: 'Library' }).click();
  await expect(tab.getByRole('main')).toContainText(/Ada.*Bo/s);
});

test('WordSmog is named, and its bingos are not judged', async ({ extension }) => {
  const popup = await popupOn(extension, URLS.wordSmog);
  await popup.shows('main', /not judged in .*(variant|WordSmog)/);
  expect(await popup.textOf('[aria-label="Bingos missed or passed up"]')).toBeUndefined();
});

const FAILURES = {
  html: 'a web page in place of the data',
  envelope: 'the database is resting',
  oversized: 'over the limit',
  offline: 'could not be reached',
  throttled: 'too many requests',
};

for (const [fault, message] of Object.entries(FAILURES)) {
  test(`explains a failure and can try again: ${fault}`, async ({ extension, sites }) => {
    sites.fail(fault);
    const popup = await popupOn(extension, URLS.finished);
    await popup.shows(ALERT, message);
    sites.reset();
    await popup.click('Try again');
    await popup.shows(VERDICT, 'Ada');
  });
}

test('fetches a pasted address on the site of the open tab', async ({ extension }) => {
  const popup = await popupOn(extension, 'https://woogles.io/');
  await popup.enter('woogles.io/game/Finished10');
  await popup.click('Check');
  await popup.shows(VERDICT, 'Ada');
});

test('asks before fetching a pasted address from another site', async ({ review, sites }) => {
  await paste(review, URLS.finished);
  await expect(region(review, 'Permission')).toContainText('woogles.io');
  expect(sites.requests).toEqual([]);
  await review.getByRole('button', { name: 'Not now' }).click();

  await review.getByRole('textbox').fill('https://club.example/news');
  await review.getByRole('button', { name: 'Check' }).click();
  await expect(review.getByRole('alert')).toContainText('not a game');
});

test('has a shortcut, and no standing access to any site', async ({ extension }) => {
  const [granted, commands] = await extension.background.evaluate(() =>
    Promise.all([globalThis.chrome.permissions.getAll(), globalThis.chrome.commands.getAll()]),
  );
  expect(granted.origins).toEqual([]);
  expect(granted.permissions.toSorted()).toEqual([
    'activeTab',
    'contextMenus',
    'scripting',
    'sidePanel',
    'storage',
    'unlimitedStorage',
  ]);
  expect(commands).toMatchObject([
    { name: '_execute_action', shortcut: expect.stringMatching(/K$/) },
  ]);
});
