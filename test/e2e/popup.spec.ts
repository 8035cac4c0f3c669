import { expect } from '@playwright/test';
import { moves, paste, region } from './extension';
import { RESIGNED_GAME, test } from './fixtures';
import { attachTo, clickToolbarButton } from './toolbar';

test('sums up a pasted game and hands it to a tab', async ({ extension }) => {
  const popup = await extension.open('popup');
  await paste(popup, RESIGNED_GAME);
  await expect(region(popup, 'Verdict')).toContainText('38');
  await expect(popup.getByRole('img', { name: /^Chart/ })).toBeVisible();
  await expect(popup.getByRole('list', { name: 'Bingos missed or passed up' })).toContainText(
    'turn 2',
  );
  // Only the review's engine can tell a missed bingo from one rightly passed up.
  await expect(popup.getByRole('main')).not.toContainText(/missed(?! or passed up)/i);

  const opened = extension.context.waitForEvent('page');
  await popup.getByRole('button', { name: 'Review in a tab' }).click();
  await expect(moves(await opened)).toHaveCount(4);
});

test('the real popup hands the sample to the real side panel', async ({ extension }) => {
  const popup = await clickToolbarButton(extension);
  await popup.click('Try the sample game');
  await expect.poll(() => popup.textOf('[aria-label=Verdict] h2')).toBeTruthy();
  const headline = await popup.textOf('[aria-label=Verdict] h2');
  await popup.click('Review in side panel');

  const panel = await attachTo(extension, 'sidepanel');
  await expect.poll(() => panel.textOf('[aria-label=Verdict] h2')).toBe(headline);
});

/** Counts the page's requests for a tab, which it makes in the click itself. */
const countNewTabs = (page) =>
  page.evaluate(() => {
    const { tabs } = globalThis.chrome;
    const create = tabs.create.bind(tabs);
    window.tabsAskedFor = 0;
    tabs.create = (...given) => (window.tabsAskedFor++, create(...given));
    // A real popup stays open for a moment, too.
    window.close = () => {};
  });

for (const [name, label] of [
  ['popup', 'Review in a tab'],
  ['sidepanel', 'Open in a tab'],
]) {
  test(`a double click in the ${name} opens one tab`, async ({ extension }) => {
    const page = await extension.open(name);
    await page.getByRole('textbox').waitFor();
    await paste(page, RESIGNED_GAME);
    await expect(region(page, 'Verdict')).toContainText('38');
    await countNewTabs(page);

    const opened = extension.context.waitForEvent('page');
    await page.getByRole('button', { name: label }).dblclick();
    await expect(moves(await opened)).toHaveCount(4);
    expect(await page.evaluate(() => window.tabsAskedFor)).toBe(1);
  });
}

test('pasted text that is no game stays in the box', async ({ extension }) => {
  const popup = await extension.open('popup');
  await expect(popup.getByRole('textbox')).toBeFocused();
  await paste(popup, 'not a game');
  await expect(popup.getByRole('alert')).toBeVisible();
  await expect(popup.getByRole('textbox')).toHaveValue('not a game');
});
