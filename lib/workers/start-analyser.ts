/** A page's line to its analysis worker. */
import type { analyser } from './analyser';
import { sharedWorker, type Ask } from './workers';

export type AskAnalyser = Ask<typeof analyser>;

/** The worker starts at once, so that it has loaded by the time that a game is opened. */
export function startAnalyser(): AskAnalyser {
  const ask = sharedWorker<typeof analyser>('analysis');
  void ask(async () => {});
  return ask;
}
