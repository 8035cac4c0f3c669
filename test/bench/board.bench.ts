/** How soon the analysis board answers a key in Chromium, while the engine is simulating. */
import { SAMPLE_GAME } from '../../lib/formats/sample-game';
import { launchExtension, paste, region } from '../e2e/extension';
import { median, type Measurement } from './measurement';

const TARGET_MS = 50;
/** About as fast as people step or type. */
const KEY_GAP_MS = 120;

/** From each key to the frame that shows it. It runs in the page, so the driver's delays do not count. */
const TIME_KEYS = `{
  window.delays = [];
  addEventListener('keydown', ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - timeStamp);
    port2.postMessage(0);
  }), true);
}`;

const times = (count: number, ...keys: string[]): string[] => new Array(count).fill(keys).flat();

async function timeKeys(page, name: string, keys: string[]): Promise<Measurement[]> {
  await page.evaluate('delays.length = 0');
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(KEY_GAP_MS);
  }
  const delays: number[] = (await page.evaluate('delays')).sort((a, b) => a - b);
  if ((await page.getByRole('progressbar').count()) === 0) {
    throw new Error(`The engine finished before "${name}" was measured.`);
  }
  const slow = delays[Math.floor(delays.length * 0.9)];
  return [
    { name: `${name}, median`, value: median(delays), unit: 'ms', atMost: TARGET_MS },
    { name: `${name}, nine in ten`, value: slow, unit: 'ms', atMost: TARGET_MS },
  ];
}

/** Each has a new browser, so that the whole game is still to be simulated. */
async function onBoard(work: (page) => Promise<Measurement[]>): Promise<Measurement[]> {
  const { context, open } = await launchExtension();
  try {
    const page = await open('review');
    await paste(page, `#lexicon CSW21\n${SAMPLE_GAME}`);
    await region(page, 'Candidates').waitFor();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await page.evaluate(TIME_KEYS);
    return await work(page);
  } finally {
    await context.close();
  }
}

export async function measure(): Promise<Measurement[]> {
  const steps = [...times(20, 'ArrowRight'), ...times(20, 'ArrowLeft')];
  const tiles = times(5, '1', '2', '3', '4', ...times(4, 'Backspace'));
  return [
    ...(await onBoard((page) => timeKeys(page, 'Stepping', steps))),
    ...(await onBoard(async (page) => {
      await page.getByRole('button', { name: 'Try a move' }).click();
      return timeKeys(page, 'Typing tiles', tiles);
    })),
    ...(await onBoard(async (page) => {
      await page.getByRole('button', { name: /^(Add a|Edit the) note/ }).click();
      return timeKeys(page, 'Typing a note', times(8, 'w', 'o', 'r', 'd', 'Space'));
    })),
  ];
}
