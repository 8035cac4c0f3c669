/** A `fetch` that can connect only to the mock on 127.0.0.1, and refuses hosts that it does not play. */
import { request } from 'node:https';

export const MOCK_HOSTS = [
  'woogles.io',
  'www.woogles.io',
  'cross-tables.com',
  'www.cross-tables.com',
  'club.example',
];

export function loopbackFetch({ port, cert }) {
  return async function fetch(url, init = {}) {
    const { protocol, host, pathname, search } = new URL(url);
    if (protocol !== 'https:' || !MOCK_HOSTS.includes(host)) {
      throw new TypeError(`${host} is not a mock site.`);
    }
    const reply = await new Promise((resolve, reject) => {
      const target = { host: '127.0.0.1', port, servername: 'mock', ca: cert };
      const { method, signal } = init;
      const headers = { ...init.headers, host };
      request({ ...target, path: pathname + search, method, headers, signal }, resolve)
        .on('error', reject)
        .end(init.body);
    });
    if (reply.headers.location) {
      reply.resume();
      return fetch(new URL(reply.headers.location, url).href, init);
    }
    const { statusCode: status, headers } = reply;
    const body = ReadableStream.from(reply);
    return Object.defineProperty(new Response(body, { status, headers }), 'url', { value: url });
  };
}
