import { library } from '../../lib/workers/library/client';

/**
 * Loads now and after each change. Changes during a load cause one more. `load` must not reject.
 * Returns how to stop.
 */
export function followLibrary(load: () => Promise<unknown>): () => void {
  let [isLoading, isStale] = [false, false];
  async function refresh(): Promise<void> {
    isLoading = true;
    do {
      isStale = false;
      await load();
    } while (isStale);
    isLoading = false;
  }
  void refresh();
  return library.onChange(() => (isLoading ? (isStale = true) : void refresh()));
}
