import { reasonOf } from '../ui/actions.svelte';
import type { Tone } from '../ui/icons';

export interface TaskOutcome {
  tone: Tone;
  title: string;
  lines: string[];
}

/** Work whose latest success or failure stays on show. */
export class Task {
  outcome = $state.raw<TaskOutcome>();

  async attempt(failure: string, work: () => Promise<unknown>): Promise<void> {
    this.outcome = undefined;
    try {
      await work();
    } catch (error) {
      this.outcome = { tone: 'bad', title: failure, lines: [reasonOf(error)] };
    }
  }
}
