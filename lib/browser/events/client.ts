/** The library's events, for any page. All of the work is done in the library's worker. */
import { ask } from '../library/worker';
import type { eventKeeper } from './event-keeper';

type Calls = Record<string, (...inputs: unknown[]) => Promise<unknown>>;

export const events = new Proxy({} as typeof eventKeeper, {
  get:
    (_, name: string) =>
    (...inputs: unknown[]) =>
      ask((remote) => (remote.events as unknown as Calls)[name](...inputs)),
});
