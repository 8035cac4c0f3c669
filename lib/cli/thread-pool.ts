/** Runs the review's jobs on worker threads, which start as they are needed. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { WordList } from '../lexicon/word-list';
import type { JobName, RunJob } from './review-jobs';

export interface JobMessage {
  name: JobName;
  /** A list is large, so a thread is sent it once and then given only its index. */
  list?: WordList;
  listIndex: number;
  args: unknown[];
}

interface Thread {
  worker: Worker;
  lists: WordList[];
}

export class ThreadPool {
  private readonly threads: Thread[] = [];
  private readonly idle: Thread[] = [];
  private readonly waiting: ((thread: Thread) => void)[] = [];

  constructor(private readonly size: number) {}

  readonly run = (async (name: JobName, list: WordList, ...args: unknown[]) => {
    const thread = await this.take();
    const { worker, lists } = thread;
    const isNew = !lists.includes(list);
    if (isNew) lists.push(list);
    const listIndex = lists.indexOf(list);
    const sent = isNew ? { ...list, everyday: undefined, definitions: undefined } : undefined;
    worker.postMessage({ name, list: sent, listIndex, args } satisfies JobMessage);
    try {
      const [result] = await once(worker, 'message');
      this.release(thread);
      return result;
    } catch (error) {
      // The jobs that wait may belong to earlier games, which are still to be written.
      this.release(this.start());
      throw error;
    }
  }) as RunJob;

  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  private take(): Thread | Promise<Thread> {
    const thread = this.idle.pop() ?? (this.threads.length < this.size && this.start());
    return thread || new Promise((resolve) => this.waiting.push(resolve));
  }

  private release(thread: Thread): void {
    const next = this.waiting.shift();
    if (next) next(thread);
    else this.idle.push(thread);
  }

  /** The build puts the worker's script beside the bundle. */
  private start(): Thread {
    const thread = { worker: new Worker(new URL('review-worker.js', import.meta.url)), lists: [] };
    this.threads.push(thread);
    return thread;
  }
}
