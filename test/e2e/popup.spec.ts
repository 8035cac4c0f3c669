import { expect } from '@playwright/test';
import { moves, paste, region } from './extension';
import { RESIGNED_GAME, test } from './fixtures';
import { attachTo, clickToolbarButton } from './toolbar';

test('sums up a pasted game and hands it to a tab', async ({ extension }) => {
  const popup = await extension.open('popup');
  await paste(popup, RESIGNED_GAME);
  await expect(region(popup, 'Verdict')).toContainText('38');
  await expect(popup.getByRole('img', { name: /^Chart/ })).toBeVisible();
  await expect(popup.getByRole('list', { name: 'Bingos not played' })).toContainText('turn 2');
  // Only the review's engine can tell a missed bingo from one rightly passed up.
  await expect(popup.getByRole('main')).not.toContainText(/missed/i);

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
