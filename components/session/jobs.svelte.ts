/** A page's imports and restores. They run one after another, whichever view is on show. */
import type { EventRequest } from '../../lib/workers/events/gather-event';
import { library } from '../../lib/workers/library/client';
import type { NamedFile } from '../../lib/workers/library/import-files';
import { forgetJob, interruptedJobs } from '../../lib/storage/jobs';
import type { JobNote, JobResult, OnProgress, Progress } from '../../lib/storage/records';
import { countOf } from '../../lib/report/phrases';
import { reasonOf } from '../ui/actions.svelte';
import { eventHash } from './visit.svelte';

const NO_PROGRESS: Progress = { done: 0, total: 0, added: 0, duplicates: 0 };

interface Job {
  verb: 'Import' | 'Restore';
  subject: string;
}

class LibraryJobs {
  running = $state.raw<Job & Progress>();
  isCancelling = $state(false);
  ended = $state.raw<(Job & JobResult)[]>([]);
  interrupted = $state.raw<JobNote[]>([]);

  #queue = Promise.resolve();
  #waiting = 0;

  import(files: NamedFile[], request?: EventRequest): void {
    const subject = files.length === 1 ? files[0].name : countOf(files.length, 'file');
    this.#run({ verb: 'Import', subject }, async (report) => {
      const from = location.hash;
      const result = await library.importFiles(subject, files, report, request);
      // Someone who has gone on to other work is not pulled away from it.
      if (result.eventId && location.hash === from) location.hash = eventHash(result.eventId);
      return result;
    });
  }

  restore(file: File): void {
    this.#run({ verb: 'Restore', subject: file.name }, (report) => library.restore(file, report));
  }

  async findInterrupted(): Promise<void> {
    // The library's view says why the library cannot be read.
    this.interrupted = await interruptedJobs().catch(() => []);
  }

  async dismiss(note: JobNote): Promise<void> {
    this.interrupted = this.interrupted.filter((other) => other !== note);
    await forgetJob(note.id);
  }

  #run(job: Job, work: (onProgress: OnProgress) => Promise<JobResult>): void {
    if (this.#waiting++ === 0) this.ended = [];
    this.#queue = this.#queue.then(async () => {
      this.isCancelling = false;
      this.running = { ...job, ...NO_PROGRESS };
      const result = await work((progress) => {
        this.running = { ...job, ...progress };
        return !this.isCancelling;
      }).catch((error) => ({
        ...NO_PROGRESS,
        failures: [],
        isCancelled: false,
        problem: reasonOf(error),
      }));
      this.running = undefined;
      this.ended = [...this.ended, { ...job, ...result }];
      this.#waiting--;
    });
  }
}

export const libraryJobs = new LibraryJobs();
