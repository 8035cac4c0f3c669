/** The loading of a word list. It goes on while another view is on show. */
import { proxy, type Remote } from 'comlink';
import type { listCompiler, NewList, OnListProgress } from '../../lib/workers/list-compiler';
import { addList } from '../../lib/storage/list-store';
import { RunningWorker } from '../../lib/workers/workers';
import { countOf } from '../../lib/report/phrases';
import { describeSkippedLines } from '../../lib/report/word-text';
import { Task } from './task.svelte';

type Work = (remote: Remote<typeof listCompiler>, report: OnListProgress) => Promise<NewList>;

class ListLoading extends Task {
  /** `done` runs from 0 to 1. */
  running = $state<{ label: string; done: number }>();
  /** The name of the tile set, if the file is not to be left to tell. */
  tileSet = $state<string>();
  cancel = (): void => undefined;

  load(file: File): Promise<void> {
    return this.#run(file.name, (remote, report) => remote.compile(file, this.tileSet, report));
  }

  download(): Promise<void> {
    return this.#run('The North American list', (remote, report) => remote.download(report));
  }

  /** Each list has a worker of its own, since only ending that can stop a compilation. */
  async #run(subject: string, work: Work): Promise<void> {
    if (this.running) return;
    this.running = { label: subject, done: 0 };
    const worker = new RunningWorker<typeof listCompiler>('list');
    const cancelled = new Promise<undefined>((resolve) => (this.cancel = () => resolve(undefined)));
    const report = proxy((done: number) => void (this.running && (this.running.done = done)));
    await this.attempt(`${subject} was not imported`, async () => {
      const made = await Promise.race([worker.run((remote) => work(remote, report)), cancelled]);
      if (!made) return;
      const { name, wordCount } = await addList(made.list);
      const title = `Imported ${name}: ${countOf(wordCount, 'word')}`;
      this.outcome = {
        tone: 'good',
        title,
        lines: made.skipped ? [describeSkippedLines(made.skipped)] : [],
      };
    });
    worker.end();
    this.running = undefined;
  }
}

export const listLoading = new ListLoading();
