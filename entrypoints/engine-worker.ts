import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { workerJobs } from '../lib/workers/engine/jobs';

export default defineUnlistedScript(() => expose(workerJobs));
