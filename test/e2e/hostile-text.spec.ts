import { expect } from '@playwright/test';
import { SAMPLE_EVENT_FILES } from '../../lib/formats/sample-event';
import { HOSTILE, TERMINAL_CONTROL } from '../support/hostile';
import { drop, moves, pickFile, region } from './extension';
import { listed, test } from './fixtures';

const TAG = '<img src=x id=injected>';
const NAME = `${TAG}${HOSTILE.bidi}`;
const GAME = listed().replace('Bo Bo', `Bo ${NAME}`).replace('Sample game', NAME);
const GRADED = { timeout: 60_000 };

const go = (page, view) => page.evaluate((hash) => (location.hash = hash), `#/${view}`);

async function expectText(page, text = TAG) {
  await expect(page.getByRole('main')).toContainText(text);
  await expect(page.getByRole('main')).not.toContainText(/[\u202e\u2066]/);
  await expect(page.locator('#injected')).toHaveCount(0);
}

test('a name that holds markup and overrides is text in every view', async ({ review: page }) => {
  test.slow();
  await pickFile(page, `..${NAME}${HOSTILE.colour}.gcg`, GAME);
  await expect(region(page, 'Move quality')).toContainText(/moves graded/, GRADED);
  await moves(page).nth(7).click();
  await expectText(page);

  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Recount/ }).click();
  const fileName = (await download).suggestedFilename();
  expect(fileName).toMatch(/^[^.<>/][^<>/]*\.html$/);
  expect(fileName).not.toMatch(TERMINAL_CONTROL);

  await go(page, 'library');
  await expectText(page);
  await go(page, 'players');
  await region(page, 'Players').getByRole('button', { name: TAG }).click();
  await expect(page.getByRole('list', { name: 'Costliest turns' })).toBeVisible(GRADED);
  await expectText(page);
  await page.getByRole('link', { name: 'Practise these' }).click();
  // A puzzle shortens the name, and keeps the whole as its tooltip.
  await expect(region(page, 'Task').getByTitle(TAG)).toBeVisible(GRADED);
  await expectText(page, '<img');

  await go(page, 'events');
  const files = SAMPLE_EVENT_FILES.map(({ name, content }) => [
    NAME + name,
    content.replaceAll('Bo Marsh', NAME).replace('*Open', `*${NAME}`),
  ]);
  await drop(page, Object.fromEntries(files));
  const parts = page.getByRole('navigation', { name: 'Parts of the event' });
  for (const part of ['Standings', 'Games', 'Move quality']) {
    await parts.getByText(part).click(GRADED);
    await expectText(page);
  }
});
