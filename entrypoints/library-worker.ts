import { expose } from 'comlink';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { librarian } from '../lib/workers/library/librarian';

export default defineUnlistedScript(() => expose(librarian));
