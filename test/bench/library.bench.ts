/** Importing the real games as a zip, and opening a large library, in Chromium. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { launchExtension } from '../e2e/extension';
import { corpusBytes, corpusJsonLines } from '../support/corpus';
import { longestTask, WATCH_TASKS } from './long-tasks';
import { median, milliseconds, type Measurement } from './measurement';

export const needsCorpus = true;

const LARGE = 20_000;
const OPENINGS = 5;

/** Copies the stored games and entries under new ids, which is quicker than checking so many. */
const MULTIPLY = `(async () => {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open('library'));
  const transaction = database.transaction(['games', 'pages'], 'readwrite');
  const [games, pages] = ['games', 'pages'].map((name) => transaction.objectStore(name));
  const rows = new Map((await answer(games.getAll())).map((row) => [row.game.id, row]));
  const stored = (await answer(pages.getAll())).map((text) => JSON.parse(text));
  for (let page = stored.length, count = rows.size; count < ${LARGE}; page++) {
    const entries = stored[page % stored.length].slice(0, ${LARGE} - count).map((entry) => {
      const id = entry.id + page;
      games.put({ game: { ...rows.get(entry.id).game, id }, fingerprint: id, page });
      return { ...entry, id };
    });
    pages.put(JSON.stringify(entries), [page, crypto.randomUUID()]);
    count += entries.length;
  }
  await new Promise((done) => (transaction.oncomplete = done));
})()`;

/** From the start of navigation until the first rows are painted. */
const WATCH_ROWS = `window.shown = new Promise((done) => {
  const look = () =>
    document.querySelector('[aria-setsize="${LARGE}"]')
      ? setTimeout(() => done(performance.now()))
      : requestAnimationFrame(look);
  look();
})`;

export async function measure(): Promise<Measurement[]> {
  const files = corpusJsonLines('games', 'expected.jsonl').map(({ file }) => [
    file,
    corpusBytes('games', file),
  ]);
  // From disk, since the test driver would decode a buffer on the page's own thread.
  const folder = mkdtempSync(join(tmpdir(), 'rackback-'));
  const zip = join(folder, 'games.zip');
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const { context, id, open } = await launchExtension();
  try {
    const page = await open('review');
    await page.getByRole('link', { name: 'Library' }).click();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import files' }).click();
    await page.evaluate(WATCH_TASKS);
    const importing = await milliseconds(async () => {
      await (await chooser).setFiles(zip);
      await page.locator('[role=alert]').waitFor({ timeout: 120_000 });
    });
    const longest = await longestTask(page, 'import');
    const report = await page.locator('[role=alert]').innerText();
    if (!/Import finished/.test(report) || /could not be read/.test(report))
      throw new Error(report);
    const added = Number(/([\d,]+) games added/.exec(report)[1].replace(',', ''));

    await page.evaluate(MULTIPLY);
    await page.close();
    await context.addInitScript(WATCH_ROWS);
    const openings: number[] = [];
    for (let run = 0; run < OPENINGS; run++) {
      const tab = await context.newPage();
      await tab.goto(`chrome-extension://${id}/review.html#/library`);
      openings.push(await tab.evaluate('shown'));
      await tab.close();
    }
    return [
      {
        name: `Import a zip of ${files.length} games`,
        value: importing / 1000,
        unit: 's',
        atMost: 15,
      },
      { name: 'Of them, distinct', value: added, unit: 'games' },
      longest,
      {
        name: `Open a library of ${LARGE} games`,
        value: median(openings),
        unit: 'ms',
        atMost: 1000,
      },
    ];
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}
