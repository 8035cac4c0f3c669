import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { grader } from '../lib/workers/engine/grader';

export default defineUnlistedScript(() => expose(grader));
