import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { analyser } from '../lib/workers/analyser';

export default defineUnlistedScript(() => expose(analyser));
