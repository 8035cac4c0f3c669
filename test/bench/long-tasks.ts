/** Watches for tasks that hold up a page's main thread. */
import type { Measurement } from './measurement';

/** Evaluate it in a page, or add it as an init script. */
export const WATCH_TASKS = `{
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: 'longtask' });
}`;

/** The longest since watching began, or since this was last asked. */
export const longestTask = async (page, during: string): Promise<Measurement> => ({
  name: `Longest main-thread task (0 if under 50 ms): ${during}`,
  value: await page.evaluate('[longest, (longest = 0)][0]'),
  unit: 'ms',
  atMost: 200,
});
