import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { coach } from '../lib/workers/engine/coach';

export default defineUnlistedScript(() => expose(coach));
