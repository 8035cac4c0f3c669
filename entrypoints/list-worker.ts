import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { listCompiler } from '../lib/workers/list-compiler';

export default defineUnlistedScript(() => expose(listCompiler));
