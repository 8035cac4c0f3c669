/** An engine whose threads all run on this one, with one word list whatever its name. */
import { Engine } from '../../lib/analysis/engine';
import { engineJobs } from '../../lib/analysis/grade';

export function engineWith(list, leaves, threads = 1) {
  const jobs = engineJobs(async () => [list, leaves]);
  return new Engine(() => ({ jobs, ended: new AbortController().signal, end() {} }), threads);
}
