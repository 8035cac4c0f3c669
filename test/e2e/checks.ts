import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Controls that stick out of the window, with no box of their own to scroll in. */
export const unreachable = (page) =>
  page.locator('main :is(a, button, input, select, summary):visible').evaluateAll((controls) =>
    controls
      .filter((control) => !control.closest('table'))
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        return left < 0 || right > innerWidth;
      })
      .map(({ outerHTML }) => outerHTML),
  );

/** Firefox's sidebar. */
export const SIDEBAR = { width: 240, height: 700 };

/** Buttons whose text sticks out of them, and words of a few characters that are split over lines. */
export const crampedText = (page) =>
  page.getByRole('main').evaluate((main) => {
    const cramped = [...main.querySelectorAll('button:not(table *)')]
      .filter((button) => button.scrollWidth > button.clientWidth + 1)
      .map(({ textContent }) => textContent);
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const node = texts.currentNode;
      if (node.parentElement.closest('.visually-hidden')) continue;
      for (const { 0: word, index } of node.data.matchAll(/\b\w{2,8}\b/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) cramped.push(word);
      }
    }
    return cramped;
  });

/** Checks what is on show in both colour schemes, and leaves the page 320 px wide. */
export async function expectAccessible(page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 320, height: 700 });
  await expectNoViolations(page);
  await expect.poll(() => overflowOf(page)).toBeLessThanOrEqual(0);
}
