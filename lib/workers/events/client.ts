/** The library's events, for any page. All of the work is done in the library's worker. */
import { library } from '../library/client';
import { ask } from '../library/worker';
import type { eventKeeper } from './event-keeper';

type Calls = Record<string, (...inputs: unknown[]) => Promise<unknown>>;

export const events = new Proxy({} as typeof eventKeeper, {
  get:
    (_, name: string) =>
    (...inputs: unknown[]) => {
      // Asking has stale summaries worked out again, and the event follows that change.
      if (name === 'open') library.summaries().catch(console.warn);
      return ask((remote) => (remote.events as unknown as Calls)[name](...inputs));
    },
});
