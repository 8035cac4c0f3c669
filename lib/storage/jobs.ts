/** Keeps a note of each running import, so that one whose page was closed can be reported. */
import { withDatabase } from './database';
import type { JobNote } from './records';

export const forgetJob = (id: string): Promise<void> =>
  withDatabase((database) => database.delete('jobs', id));

/** A full disk is reported when a game is saved. */
export const noteJob = (note: JobNote): Promise<unknown> =>
  withDatabase((database) => database.put('jobs', note)).catch(() => undefined);

/** The job holds a lock named by its id, which the browser frees however the page ends. */
export function whileNoted<Result>(note: JobNote, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(note.id, { mode: 'shared' }, async () => {
    await noteJob(note);
    // On a full disk even this may fail, which must not hide the result.
    return work().finally(() => forgetJob(note.id).catch(() => undefined));
  });
}

/** Empty if the library cannot be read, which its own view reports. */
export async function interruptedJobs(): Promise<JobNote[]> {
  const notes = (): Promise<JobNote[]> =>
    withDatabase((database) => database.getAll('jobs')).catch(() => []);
  const before = await notes();
  const { held = [] } = await navigator.locks.query();
  const unheld = before.filter(({ id }) => !held.some(({ name }) => name === id));
  // One may have ended well since it was read.
  return (await notes()).filter(({ id }) => unheld.some((note) => note.id === id));
}
