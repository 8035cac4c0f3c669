/** The loading of a word list. It goes on while another view is on show. */
import { proxy } from 'comlink';
import { countOf } from '../../lib/report/phrases';
import { describeSkippedLines } from '../../lib/report/word-text';
import { addList } from '../../lib/storage/list-store';
import { engine, type WorkerJobs } from '../../lib/workers/engine/client';
import type { NewList, OnListProgress } from '../../lib/workers/engine/jobs';
import { Actions } from '../ui/actions.svelte';

type Work = (jobs: WorkerJobs, report: OnListProgress) => Promise<NewList>;

class ListLoading extends Actions {
  /** `done` runs from 0 to 1. */
  running = $state<{ label: string; done: number }>();
  /** The name of the tile set, if the file is not to be left to tell. */
  tileSet = $state<string>();
  #work?: AbortController;

  cancel = (): void => this.#work?.abort();

  load(file: File): Promise<void> {
    return this.#run(file.name, (jobs, report) => jobs.compileList(file, this.tileSet, report));
  }

  download(): Promise<void> {
    return this.#run('The North American list', (jobs, report) => jobs.downloadList(report));
  }

  async #run(subject: string, work: Work): Promise<void> {
    if (this.running) return;
    this.running = { label: subject, done: 0 };
    const { signal } = (this.#work = new AbortController());
    const report = proxy((done: number) => {
      if (this.running && !signal.aborted) this.running.done = done;
    });
    const imported = engine
      .run((jobs) => work(jobs, report), { signal })
      .then(
        (made) => this.#keep(made),
        (error) => signal.aborted || Promise.reject(error),
      );
    await this.attempt(imported, `${subject} was not imported`);
    this.running = undefined;
  }

  async #keep({ list, skipped }: NewList): Promise<void> {
    const { name, wordCount } = await addList(list);
    const title = `Imported ${name}: ${countOf(wordCount, 'word')}`;
    this.outcome = { tone: 'good', title, text: skipped && describeSkippedLines(skipped) };
  }
}

export const listLoading = new ListLoading();
