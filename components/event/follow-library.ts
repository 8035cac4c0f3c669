import { library } from '../../lib/browser/library/client';

/** Loads now and after each change. Changes during a load cause one more. Returns how to stop. */
export function followLibrary(
  load: () => Promise<unknown>,
  attempt: (work: Promise<unknown>) => void,
): () => void {
  let [isLoading, isStale] = [false, false];
  async function refresh(): Promise<void> {
    isLoading = true;
    try {
      do {
        isStale = false;
        await load();
      } while (isStale);
    } finally {
      isLoading = false;
    }
  }
  attempt(refresh());
  return library.onChange(() => (isLoading ? (isStale = true) : attempt(refresh())));
}
