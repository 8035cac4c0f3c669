import { expect } from '@playwright/test';
import { overflowOf } from './checks';
import { button, editScore, go, visit } from './controls';
import { moves, paste } from './extension';
import { RESIGNED_GAME, test } from './fixtures';

const tabs = (page) => page.getByRole('navigation', { name: 'Views' }).getByRole('link');
const current = (page) => page.locator('nav [aria-current=page]');

test('every address is under one of five tabs', async ({ review }) => {
  await expect(tabs(review)).toHaveText(['Game', 'Library', 'Events', 'Practice', 'Tools']);
  for (const [view, marked] of Object.entries({
    sheet: ['Game'],
    library: ['Library', 'Games'],
    players: ['Library', 'Players'],
    events: ['Events'],
    practice: ['Practice'],
    words: ['Tools', 'Words'],
    'rules/bingo': ['Tools', 'Rules'],
    settings: ['Tools', 'Settings'],
    review: ['Game'],
  })) {
    await visit(review, view);
    await expect(current(review)).toHaveText(marked);
  }
  await go(review, 'Settings');
  await expect(review).toHaveURL(/#\/settings$/);
});

test('a narrow header is low, and shows every tab and button', async ({ extension }) => {
  const panel = await extension.open('sidepanel');
  await paste(panel, RESIGNED_GAME);
  await expect(moves(panel)).toHaveCount(4);
  await editScore(panel, 1, 30);
  await expect(button(panel, 'Undo')).toBeVisible();
  const header = panel.getByRole('banner');
  for (const width of [760, 360, 320, 240]) {
    await panel.setViewportSize({ width, height: 700 });
    await header.scrollIntoViewIfNeeded();
    expect((await header.boundingBox()).height).toBeLessThanOrEqual(76);
    for (const control of await header.locator('a, .actions > button').all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  }
  await go(panel, 'Settings');
  expect(await overflowOf(panel)).toBeLessThanOrEqual(0);
});
