/** The engine's review in Chromium: how soon it shows and settles, and what it asks of the page and memory. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension, paste, region } from '../e2e/extension';
import { HARD_ENDGAME_GAME } from '../support/hard-endgame';
import { longestTask, WATCH_TASKS } from './long-tasks';
import { median, milliseconds, type Measurement } from './measurement';
import { timePaste } from './paste-timing';
import { peakWorkerMegabytes } from './worker-memory';

const listed = (game: string): string => `#lexicon CSW21\n${game}`;

const STARTS = 5;
const PATIENCE = { timeout: 300_000 };
const LISTED_SAMPLE = listed(SAMPLE_GAME);
/** Its first turns, which are all simulated. */
const EARLY_GAME = `${LISTED_SAMPLE.split('\n>').slice(0, 13).join('\n>')}\n#end-reason resigned\n`;
const TWO_CORES = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })`;
const STORED_BYTES = `new Promise((done) => {
  indexedDB.open('library').onsuccess = ({ target }) => {
    const request = target.result.transaction('analyses').objectStore('analyses').getAll();
    request.onsuccess = () =>
      done([...request.result[0].results.values()].reduce((sum, { bytes }) => sum + bytes.length, 0));
  };
})`;

async function measureOpening(label: string, game: string): Promise<Measurement> {
  const times: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    times.push(...(await timePaste('review', game, ['[aria-label="Move quality"] li'])));
  }
  return {
    name: `Paste to graded moves, ${label}`,
    value: median(times),
    unit: 'ms',
    atMost: 1000,
  };
}

async function inNewBrowser(work): Promise<Measurement[]> {
  const extension = await launchExtension();
  try {
    await extension.context.addInitScript(TWO_CORES);
    return await work(await extension.open('review'), extension);
  } finally {
    await extension.context.close();
  }
}

const settled = (page): Promise<void> =>
  region(page, 'Move quality')
    .getByText(/moves graded$/)
    .waitFor(PATIENCE);

async function measureDeepening(page): Promise<Measurement[]> {
  await page.evaluate(WATCH_TASKS);
  const faults = region(page, 'Moves').getByLabel(/^(Inaccuracy|Mistake|Blunder), provisional/);
  const faulted = await milliseconds(async () => {
    await paste(page, LISTED_SAMPLE);
    await faults.first().waitFor(PATIENCE);
    await faults.first().waitFor({ state: 'detached', ...PATIENCE });
    // An endgame's faults show only once it is solved.
    await page.getByText(/\d to solve/).waitFor({ state: 'detached', ...PATIENCE });
  });
  const rest = await milliseconds(() => settled(page));
  const longest = await longestTask(page, 'from the paste until every turn is settled');

  let workers = 0;
  page.on('worker', (worker) => (workers += Number(worker.url().includes('engine'))));
  await page.reload();
  await settled(page);
  await page.waitForTimeout(1000);
  return [
    { name: 'Paste to faulted turns settled', value: faulted / 1000, unit: 's', atMost: 15 },
    { name: 'Paste to every turn settled', value: (faulted + rest) / 1000, unit: 's' },
    longest,
    { name: 'Stored results', value: (await page.evaluate(STORED_BYTES)) / 1024, unit: 'KB' },
    { name: 'Engine workers started on reopening', value: workers, unit: '', atMost: 0 },
  ];
}

const measureMemory = (label: string, game: string, atMost: number): Promise<Measurement[]> =>
  inNewBrowser(async (page, extension) => {
    const value = await peakWorkerMegabytes(extension, 'engine-worker', async () => {
      await paste(page, game);
      await settled(page);
    });
    return [{ name: `Worker memory ${label}`, value, unit: 'MB', atMost }];
  });

export async function measure(): Promise<Measurement[]> {
  return [
    await measureOpening('international', SAMPLE_GAME),
    await measureOpening('North American', `#lexicon NWL23\n${SAMPLE_GAME}`),
    ...(await inNewBrowser(measureDeepening)),
    ...(await measureMemory('in simulation', EARLY_GAME, 60)),
    ...(await measureMemory('with a hard endgame', listed(HARD_ENDGAME_GAME), 200)),
  ];
}
