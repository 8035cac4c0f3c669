import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { reviewer } from '../lib/workers/engine/reviewer';

export default defineUnlistedScript(() => expose(reviewer));
