/** Importing an event of 400 players and 6,200 games in Chromium, and using each part of its view. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { launchExtension } from '../e2e/extension';
import { largeEventFiles } from '../support/large-event';
import { longestTask, WATCH_TASKS } from './long-tasks';
import { milliseconds, type Measurement } from './measurement';

export const needsCorpus = true;

const SCROLL_STEPS = 20;
const GRADED = 300;

const scrollThrough = (selector) => `(async () => {
  const box = document.querySelector('${selector}').parentElement;
  for (let step = 1; step <= ${SCROLL_STEPS}; step++) {
    box.scrollTop = (box.scrollHeight * step) / ${SCROLL_STEPS};
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
})()`;

/** What shows that each part is drawn, and whether it scrolls. */
const PANES = {
  Games: ['ul[aria-label^=Games]', true],
  Standings: ['table[aria-label=Standings]', true],
  Crosstable: ['table[aria-label=Crosstable]', true],
  Charts: ['svg circle', false],
  Highlights: ['ol li', false],
  'Move quality': ['table[aria-label="Move quality"]', true],
};

export async function measure(): Promise<Measurement[]> {
  const files = largeEventFiles().map(({ name, content }) => [name, strToU8(content)]);
  const folder = mkdtempSync(join(tmpdir(), 'rackback-'));
  const zip = join(folder, 'event.zip');
  writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 1 }));
  const { context, open } = await launchExtension();
  try {
    const page = await open('review');
    const listed = (): Promise<void> =>
      page
        .locator(`[aria-setsize="${files.length - 1}"]`)
        .first()
        .waitFor({ timeout: 300_000 });

    await page.getByRole('link', { name: 'Events' }).click();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import files' }).click();
    await page.evaluate(WATCH_TASKS);
    const importing = await milliseconds(() =>
      chooser.then((picker) => picker.setFiles(zip)).then(listed),
    );
    const tasks = [await longestTask(page, 'import')];
    await context.addInitScript(WATCH_TASKS);
    const opening = await milliseconds(() => page.reload().then(listed));
    tasks.push(await longestTask(page, 'opening'));
    for (const [pane, [selector, scrolls]] of Object.entries(PANES)) {
      await page.locator('main nav button', { hasText: pane }).click();
      await page.locator(selector).first().waitFor();
      if (scrolls) await page.evaluate(scrollThrough(selector));
      tasks.push(await longestTask(page, pane));
    }
    await page.getByRole('button', { name: /^Grade / }).click();
    const graded = async (): Promise<number> =>
      Number(await page.locator('progress').getAttribute('value'));
    const grading = await milliseconds(() =>
      expect.poll(graded, { timeout: 300_000, intervals: [100] }).toBeGreaterThanOrEqual(GRADED),
    );
    tasks.push(await longestTask(page, 'grading'));
    return [
      { name: `Import and audit ${files.length - 1} games`, value: importing / 1000, unit: 's' },
      { name: 'Open the event in a new page', value: opening / 1000, unit: 's' },
      { name: `Grade its first ${GRADED} games`, value: grading / 1000, unit: 's' },
      ...tasks,
    ];
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}
