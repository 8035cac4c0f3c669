import { reasonOf } from './reason';

/** What the user asks of a view. A failure stays on show until the next request. */
export class Actions {
  problem = $state<string>();

  attempt = async (work: Promise<unknown>): Promise<void> => {
    this.problem = undefined;
    await work.catch((error) => (this.problem = reasonOf(error)));
  };
}
