/** A thread of a review. A failure ends it, and reaches the pool as an error. */
import { parentPort } from 'node:worker_threads';
import type { WordList } from '../lexicon/word-list';
import { runJob } from './review-jobs';
import type { JobMessage } from './thread-pool';

const lists: WordList[] = [];

parentPort?.on('message', async ({ name, list, listIndex, args }: JobMessage) => {
  if (list) lists[listIndex] = list;
  parentPort?.postMessage(await runJob(name, lists[listIndex], ...args));
});
