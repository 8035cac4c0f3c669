/** A thread of the engine. It asks the main thread for each word list, once. */
import { workerData } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import { engineJobs } from '../analysis/grade';
import type { WordList } from '../lexicon/word-list';
import { leavesFor } from './shipped-files';
import type { ListsOfRun } from './start-engine';

const main = wrap<ListsOfRun>(workerData.lists);
const lists = new Map<string, WordList>();

expose(
  engineJobs(async (name, rules) => {
    const list = lists.get(name) ?? {
      ...(await main.list(name)),
      readLeaves: () => main.leaves(name),
    };
    lists.set(name, list);
    return [list, await leavesFor(rules, list)];
  }),
  workerData.jobs,
);
