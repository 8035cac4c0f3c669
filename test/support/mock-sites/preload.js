/** For `node --import`: the command's `fetch` then reaches the mock and nothing else. */
import { loopbackFetch } from './loopback-fetch.js';

globalThis.fetch = loopbackFetch(JSON.parse(process.env.MOCK_SITES));
