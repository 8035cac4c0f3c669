/** Keeps a note of each running import, so that one whose page was closed can be reported. */
import { withDatabase } from './database';
import type { JobNote, JobResult, OnProgress, Progress } from './records';

export const forgetJob = (id: string): Promise<void> =>
  withDatabase((database) => database.delete('jobs', id));

/** The job holds a lock named by its id, which the browser frees if the page goes. */
export async function runJob(
  subject: string,
  onProgress: OnProgress,
  work: (onProgress: OnProgress) => Promise<JobResult>,
): Promise<JobResult> {
  const id = crypto.randomUUID();
  const note = (progress: Progress): Promise<unknown> =>
    withDatabase((database) => database.put('jobs', { ...progress, id, subject }));
  return navigator.locks.request(id, async () => {
    await note({ done: 0, total: 0, added: 0, duplicates: 0 });
    try {
      return await work(async (progress) => {
        await note(progress);
        return onProgress(progress);
      });
    } finally {
      // On a full disk even this may fail, which must not hide the result.
      await forgetJob(id).catch(() => undefined);
    }
  });
}

export async function interruptedJobs(): Promise<JobNote[]> {
  const notes = (): Promise<JobNote[]> => withDatabase((database) => database.getAll('jobs'));
  const before = await notes();
  const { held = [] } = await navigator.locks.query();
  const unheld = before.filter(({ id }) => !held.some(({ name }) => name === id));
  // One may have ended well since it was read.
  return (await notes()).filter(({ id }) => unheld.some((note) => note.id === id));
}
