/** A thread of the engine. It asks the main thread for each word list, once. */
import { workerData } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import { engineJobs } from '../analysis/grade';
import type { WordList } from '../lexicon/word-list';
import { shippedLeaves } from './shipped-files';

const fetchList = wrap<(name: string) => Promise<WordList>>(workerData.lists);
const lists = new Map<string, WordList>();

expose(
  engineJobs(async (name) => {
    const [list, leaves] = await Promise.all([lists.get(name) ?? fetchList(name), shippedLeaves()]);
    lists.set(name, list);
    return [list, leaves];
  }),
  workerData.jobs,
);
