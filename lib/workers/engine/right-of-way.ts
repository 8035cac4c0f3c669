/** What the user is waiting for has the processor before the library's deepening, in whichever page. */
import { announceChange, onChange } from '../../storage/database';

/** Shared by all such work. The browser frees it however a page ends. */
const LOCK = 'engine-wanted';

/** The work starts at once. */
export function goFirst<Result>(work: () => Promise<Result>): Promise<Result> {
  const working = work();
  void navigator.locks.request(LOCK, { mode: 'shared' }, () => {
    announceChange('engine-wanted');
    return working.catch(() => undefined);
  });
  return working;
}

/** Waits until nothing goes first. If something then does, the work is aborted and tried again later. */
export async function giveWay<Result>(
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const overtaken = new AbortController();
    const stop = await navigator.locks.request(LOCK, { signal }, () =>
      onChange(() => overtaken.abort(), 'engine-wanted'),
    );
    try {
      return await work(AbortSignal.any([signal, overtaken.signal]));
    } catch (error) {
      if (!overtaken.signal.aborted) throw error;
    } finally {
      stop();
    }
  }
}
