/** A page's line to its library worker. */
import type { Remote } from 'comlink';
import { currentSettings } from '../../storage/check-settings';
import { sharedWorker } from '../workers';
import type { librarian } from './librarian';
import type { CheckSettings } from '../../storage/stamp';

const run = sharedWorker<typeof librarian>('library');

export const ask = <Answer>(
  question: (remote: Remote<typeof librarian>, settings: CheckSettings) => Promise<Answer>,
): Promise<Answer> => run(async (remote) => question(remote, await currentSettings()));
