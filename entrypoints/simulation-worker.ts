import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { simulationRunner } from '../lib/workers/engine/simulation-runner';

export default defineUnlistedScript(() => expose(simulationRunner));
