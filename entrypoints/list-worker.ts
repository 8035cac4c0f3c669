import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { listCompiler } from '../lib/browser/lists/list-compiler';

export default defineUnlistedScript(() => expose(listCompiler));
