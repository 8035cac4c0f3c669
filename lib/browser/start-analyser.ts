import { wrap, type Remote } from 'comlink';
import { browser } from 'wxt/browser';
import type { analyser } from './analyser';

export type AskAnalyser = <Answer>(
  question: (remote: Remote<typeof analyser>) => Promise<Answer>,
) => Promise<Answer>;

/** Starts the worker. If it fails, questions are rejected: comlink alone would wait for ever. */
export function startAnalyser(): AskAnalyser {
  const worker = new Worker(browser.runtime.getURL('/analysis-worker.js'));
  const remote = wrap<typeof analyser>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new Error('The analysis worker stopped.')));
  });
  return (question) => Promise.race([question(remote), failure]);
}
