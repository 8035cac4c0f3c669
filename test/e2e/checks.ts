import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found).toEqual([]);
}

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Checks what is on show in both colour schemes, and leaves the page 320 px wide. */
export async function expectAccessible(page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize({ width: 320, height: 700 });
  await expectNoViolations(page);
  await expect.poll(() => overflowOf(page)).toBeLessThanOrEqual(0);
}
