import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { grader } from '../lib/browser/library/grader';

export default defineUnlistedScript(() => expose(grader));
