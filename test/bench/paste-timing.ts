/** Times what a page shows after a paste, in a browser that has just started. */
import { launchExtension, paste } from '../e2e/extension';

// Runs in the page, so that the test driver's own delays are not counted.
const watchFor = (selectors: string[]): string => `{
  const painted = (selector) => new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
  window.timings = new Promise((resolve) => addEventListener('paste', ({ timeStamp }) => {
    const shown = ${JSON.stringify(selectors)}.map(painted);
    resolve(Promise.all(shown).then((times) => times.map((time) => time - timeStamp)));
  }, true));
  undefined;
}`;

/** The milliseconds until each of `selectors` is painted. */
export async function timePaste(
  name: string,
  game: string,
  selectors: string[],
): Promise<number[]> {
  const { context, open } = await launchExtension();
  try {
    const page = await open(name);
    await page.evaluate(watchFor(selectors));
    await paste(page, game);
    return await page.evaluate('timings');
  } finally {
    await context.close();
  }
}
