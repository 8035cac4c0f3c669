/** Runs the review's jobs on worker threads, which start as they are needed. */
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

class Thread {
  hasStopped = false;
  private readonly lists: WordList[] = [];
  private job?: { resolve(result: unknown): void; reject(error: Error): void };
  // The build puts the script beside the bundle. The caller's own Node flags may not suit it.
  readonly worker = new Worker(new URL('review-worker.js', import.meta.url), { execArgv: [] })
    .on('message', (result) => this.job?.resolve(result))
    .on('error', (error) => this.stop(error.message))
    .on('exit', (status) => this.stop(`exit status ${status}`));

  run(name: JobName, list: WordList, args: unknown[]): Promise<unknown> {
    const isNew = !this.lists.includes(list);
    if (isNew) this.lists.push(list);
    const listIndex = this.lists.indexOf(list);
    const sent = isNew ? { ...list, everyday: undefined, definitions: undefined } : undefined;
    return new Promise((resolve, reject) => {
      this.job = { resolve, reject };
      this.worker.postMessage({ name, list: sent, listIndex, args } satisfies JobMessage);
    });
  }

  private stop(cause: string): void {
    this.hasStopped = true;
    this.job?.reject(new Error(`the engine's thread stopped: ${cause}`));
  }
}

/** A thread that stops fails its own job alone, and another takes its place. */
export class ThreadPool {
  private readonly threads: Thread[] = [];
  private readonly idle: number[];
  private readonly waiting: ((place: number) => void)[] = [];
  private isClosed = false;

  constructor(size: number) {
    this.idle = Array.from({ length: size }, (_, place) => place);
  }

  readonly run = (async (name: JobName, list: WordList, ...args: unknown[]) => {
    const place = this.idle.pop() ?? (await new Promise<number>((take) => this.waiting.push(take)));
    try {
      if (this.isClosed) throw new Error('the review is over');
      if (this.threads[place]?.hasStopped !== false) this.threads[place] = new Thread();
      return await this.threads[place].run(name, list, args);
    } finally {
      const next = this.waiting.shift();
      if (next) next(place);
      else this.idle.push(place);
    }
  }) as RunJob;

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }
}
