/** How long after a paste the popup shows its results, in a browser that has just started. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension, paste } from '../e2e/extension';
import { median, type Measurement } from './measurement';

const STARTS = 5;

// Runs in the page, so that the test driver's own delays are not counted.
const WATCH_PAGE = `{
  const painted = (selector) => new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
  window.timings = new Promise((resolve) => addEventListener('paste', ({ timeStamp }) => {
    const shown = ['[aria-label=Verdict]', '[aria-label="Missed bingos"] li'].map(painted);
    resolve(Promise.all(shown).then((times) => times.map((time) => time - timeStamp)));
  }, true));
  undefined;
}`;

async function timeColdStart(game: string): Promise<number[]> {
  const { context, open } = await launchExtension();
  try {
    const popup = await open('popup');
    await popup.evaluate(WATCH_PAGE);
    await paste(popup, game);
    await popup.locator('[aria-label="Missed bingos"] li').first().waitFor();
    return await popup.evaluate('timings');
  } finally {
    await context.close();
  }
}

async function measureGame(label: string, game: string): Promise<Measurement[]> {
  const runs: number[][] = [];
  for (let start = 0; start < STARTS; start++) runs.push(await timeColdStart(game));
  const middle = (column: number): number => median(runs.map((run) => run[column]));
  return [
    { name: `Paste to verdict, ${label}`, value: middle(0), unit: 'ms', atMost: 300 },
    { name: `Paste to bingos, ${label}`, value: middle(1), unit: 'ms', atMost: 1000 },
  ];
}

export async function measure(): Promise<Measurement[]> {
  return [
    ...(await measureGame('international', SAMPLE_GAME)),
    ...(await measureGame('North American', `#lexicon NWL23\n${SAMPLE_GAME}`)),
  ];
}
