import { untrack } from 'svelte';
import { reasonOf } from '../ui/actions.svelte';
import { followLibrary } from './follow-library';

/** What a view reads from the library, kept up to date for as long as the view shows. */
export class FromLibrary<Value> {
  readonly #read: () => Promise<Value>;

  current = $state.raw<Value>();
  problem = $state<string>();

  constructor(read: () => Promise<Value>, meanwhile?: Value) {
    this.#read = read;
    this.current = meanwhile;
    $effect(() => untrack(() => followLibrary(this.reload)));
  }

  reload = async (): Promise<void> => {
    try {
      this.current = await this.#read();
      this.problem = undefined;
    } catch (error) {
      this.problem = reasonOf(error);
    }
  };
}
