import { expect } from '@playwright/test';
import { expectNoViolations, overflowOf } from './checks';
import { bingoRows, moves, paste, region } from './extension';
import { SHORT_GAME, test } from './fixtures';

for (const colorScheme of ['light', 'dark']) {
  for (const name of ['popup', 'review']) {
    test(`axe finds nothing in the ${colorScheme} ${name}`, async ({ extension }) => {
      const page = await extension.open(name);
      await page.emulateMedia({ colorScheme });
      await paste(page, 'not a game');
      await expect(page.getByRole('alert')).toBeVisible();
      await expectNoViolations(page);

      await page.getByRole('button', { name: 'Try the sample game' }).click();
      await expect(page.locator('path[data-tone=bingo]').first()).toBeVisible();
      await expectNoViolations(page);
      if (name === 'popup') return;

      await region(page, 'Verdict').getByRole('button', { name: /bingo/i }).click();
      await bingoRows(page).first().click();
      await expectNoViolations(page);
    });
  }
}

test('fits every width from 320 px without sideways scroll', async ({ extension }) => {
  const panel = await extension.open('sidepanel');
  const overflow = () => overflowOf(panel);
  await panel.setViewportSize({ width: 320, height: 700 });
  await expect.poll(overflow).toBeLessThanOrEqual(0);

  await paste(panel, SHORT_GAME.replace('Bob', 'B'.repeat(90)).replace('Short', 'S'.repeat(200)));
  await moves(panel).nth(1).click();
  await expect(bingoRows(panel).first()).toBeVisible();
  for (const width of [320, 500, 760, 1180, 1920]) {
    await panel.setViewportSize({ width, height: 700 });
    await expect.poll(overflow, `at ${width} px`).toBeLessThanOrEqual(0);
  }
});
