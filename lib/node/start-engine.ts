/** The engine in Node: on this thread, or on several of its own. */
import { MessageChannel, Worker } from 'node:worker_threads';
import { expose, wrap, type Endpoint } from 'comlink';
import { Engine } from '../analysis/engine';
import { engineJobs, type EngineJobs } from '../analysis/grade';
import type { Thread } from '../analysis/pool';
import type { LeaveFile } from '../lexicon/leave-file';
import type { WordList } from '../lexicon/word-list';
import { leavesFor } from './shipped-files';
import type { WordLists } from './word-lists';

/** What a thread can ask of the one that started it. */
export interface ListsOfRun {
  list(name: string): Promise<WordList>;
  leaves(name: string): Promise<LeaveFile | undefined>;
}

/** Close it afterwards, or its threads keep the process alive. */
export const startEngine = (lexicon: WordLists, threads: number): Engine =>
  new Engine(() => (threads > 1 ? startThread : thisThread)(lexicon), threads);

function thisThread(lexicon: WordLists): Thread<EngineJobs> {
  const life = new AbortController();
  const jobs = engineJobs(async (name, rules) => {
    const list = await lexicon.load(name);
    return [list, await leavesFor(rules, list)];
  });
  return { jobs, ended: life.signal, end: () => life.abort() };
}

function startThread(lexicon: WordLists): Thread<EngineJobs> {
  const life = new AbortController();
  const stop = (cause: string): void =>
    life.abort(new Error(`the engine's thread stopped: ${cause}`));
  const [jobs, lists] = [new MessageChannel(), new MessageChannel()];
  // The build puts the script beside the bundle. The caller's own Node flags may not suit it.
  const worker = new Worker(new URL('engine-worker.js', import.meta.url), {
    execArgv: [],
    workerData: { jobs: jobs.port2, lists: lists.port2 },
    transferList: [jobs.port2, lists.port2],
  })
    .on('error', (error) => stop(error.message))
    .on('exit', (status) => stop(`exit status ${status}`));
  const source: ListsOfRun = {
    list: async (name) => ({
      ...(await lexicon.load(name)),
      everyday: undefined,
      definitions: undefined,
      readLeaves: undefined,
    }),
    leaves: async (name) => (await lexicon.load(name)).readLeaves?.(),
  };
  // Node's ports are event targets, though its types do not say so.
  expose(source, lists.port1 as unknown as Endpoint);
  return {
    jobs: wrap<EngineJobs>(jobs.port1 as unknown as Endpoint),
    ended: life.signal,
    end() {
      stop('the review is over');
      void worker.terminate();
    },
  };
}
