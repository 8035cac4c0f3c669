import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { wordDesk } from '../lib/workers/word-desk';

export default defineUnlistedScript(() => expose(wordDesk));
