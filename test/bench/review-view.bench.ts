/** The engine's review in Chromium: how soon it shows, and what it asks of the page and memory. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension, moves, paste, region } from '../e2e/extension';
import { HARD_ENDGAME_GAME } from '../support/hard-endgame';
import { longestTask, WATCH_TASKS } from './long-tasks';
import { median, milliseconds, type Measurement } from './measurement';
import { timePaste } from './paste-timing';
import { peakWorkerMegabytes } from './worker-memory';

const STARTS = 5;
const MOST_MEGABYTES = 200;
const PATIENCE = { timeout: 300_000 };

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

async function measureSearches(): Promise<Measurement[]> {
  const extension = await launchExtension();
  try {
    const page = await extension.open('review');
    const shown = (text: RegExp): Promise<void> =>
      region(page, 'Move quality').getByText(text).waitFor(PATIENCE);
    await page.evaluate(WATCH_TASKS);
    const solving = await peakWorkerMegabytes(extension, 'engine-worker', async () => {
      await paste(page, HARD_ENDGAME_GAME);
      await shown(/moves graded/);
      await moves(page).nth(19).click();
      const longer = page.getByRole('button', { name: /^Search for/ });
      // A fast machine proves it at the first try.
      if ((await longer.count()) === 0) return;
      await longer.click();
      await shown(/moves graded/);
    });
    const opening = await longestTask(page, 'opening and endgames');

    let seconds = 0;
    const simulating = await peakWorkerMegabytes(extension, 'engine-worker', async () => {
      await page.getByRole('button', { name: 'Look deeper at the whole game' }).click();
      const finished = page.getByRole('button', { name: 'Simulated' });
      seconds = (await milliseconds(() => finished.waitFor(PATIENCE))) / 1000;
    });
    return [
      opening,
      await longestTask(page, 'simulation'),
      { name: 'Look deeper at a whole game', value: seconds, unit: 's' },
      { name: 'Worker memory in endgames', value: solving, unit: 'MB', atMost: MOST_MEGABYTES },
      {
        name: 'Worker memory in simulation',
        value: simulating,
        unit: 'MB',
        atMost: MOST_MEGABYTES,
      },
    ];
  } finally {
    await extension.context.close();
  }
}

export async function measure(): Promise<Measurement[]> {
  return [
    await measureOpening('international', SAMPLE_GAME),
    await measureOpening('North American', `#lexicon NWL23\n${SAMPLE_GAME}`),
    ...(await measureSearches()),
  ];
}
