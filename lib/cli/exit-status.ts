import { RackbackError } from '../node/rackback-error';

export const EXIT = { nothingWrong: 0, errorsFound: 1, badInput: 2 } as const;

/** A mistake in how the command was called. Its message is shown without a stack. */
export class UsageError extends RackbackError {
  constructor(message: string) {
    super('bad-argument', message);
  }
}
