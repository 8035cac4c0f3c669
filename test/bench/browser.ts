/** How long after a paste the popup shows its results, in a browser that has just started. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension, paste } from '../e2e/extension';

interface Measurement {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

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
    const shown = ['[aria-label=Verdict]', 'li[data-tone=bingo]'].map(painted);
    resolve(Promise.all(shown).then((times) => times.map((time) => time - timeStamp)));
  }, true));
  undefined;
}`;

async function timeColdStart(): Promise<number[]> {
  const { context, open } = await launchExtension();
  try {
    const popup = await open('popup');
    await popup.evaluate(WATCH_PAGE);
    await paste(popup, SAMPLE_GAME);
    await popup.locator('li[data-tone=bingo]').first().waitFor();
    return await popup.evaluate('timings');
  } finally {
    await context.close();
  }
}

export async function benchBrowser(): Promise<Measurement[]> {
  const runs: number[][] = [];
  for (let start = 0; start < STARTS; start++) runs.push(await timeColdStart());
  const median = (column: number): number =>
    Math.round(runs.map((run) => run[column]).sort((a, b) => a - b)[(STARTS - 1) / 2]);
  return [
    { name: 'Paste to verdict, cold start', value: median(0), unit: 'ms', atMost: 300 },
    { name: 'Paste to bingos, cold start', value: median(1), unit: 'ms', atMost: 1000 },
  ];
}
