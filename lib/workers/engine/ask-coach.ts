/** A page's line to the practice worker. */
import type { Remote } from 'comlink';
import { currentSettings } from '../../storage/check-settings';
import type { CheckSettings } from '../../storage/stamp';
import { workerJobs } from '../workers';
import type { coach } from './coach';

const run = workerJobs<typeof coach>('practice');

export const askCoach = <Answer>(
  question: (remote: Remote<typeof coach>, settings: CheckSettings) => Promise<Answer>,
): Promise<Answer> => run(async (remote) => question(remote, await currentSettings()));
