/** Woogles, cross-tables and a club's site, played by one HTTPS server on 127.0.0.1. */
import { once } from 'node:events';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { makeCertificate } from './certificate';
import { answerCrossTables } from './cross-tables';
import { FAULTS, send } from './faults';
import { startingData } from './games';
import { loopbackFetch, MOCK_HOSTS } from './loopback-fetch.js';
import { file } from './replies';
import { answerWoogles } from './woogles';

export { movesOf, URLS, wooglesGame, wooglesGamesOf } from './games';

const startingState = () => ({
  /** What the sites hold; a test may change it. */
  data: startingData(),
  /** Every request: `{ method, url, host, path, call, headers, body }`. */
  requests: [],
  /** The most games on a page of a profile. */
  pageSize: Infinity,
  faults: [],
});

function answer(request, sites) {
  const body = sites.data.files[request.url];
  if (body !== undefined) {
    return file(body, /(\/|\.html)$/.test(request.path) ? 'text/html; charset=utf-8' : undefined);
  }
  if (request.host.endsWith('woogles.io')) return answerWoogles(request, sites);
  if (request.host.endsWith('cross-tables.com')) return answerCrossTables(request, sites);
  return file(undefined);
}

async function serve(incoming, response, sites) {
  const { method, headers } = incoming;
  const { href: url, host, pathname: path } = new URL(`https://${headers.host}${incoming.url}`);
  const posted = await text(incoming).catch(() => '');
  const body = posted && headers['content-type'] === 'application/json' ? JSON.parse(posted) : null;
  const request = { method, url, host, path, call: path.split('/').at(-1), headers, body };
  sites.requests.push(request);
  // Faults spare what a browser loads for a tab, so that a test can still open the page.
  const isForTab = ['document', 'image'].includes(headers['sec-fetch-dest']);
  const fault = sites.faults.find(
    ({ times, match }) => !isForTab && times > 0 && `${url} ${posted}`.includes(match),
  );
  if (!fault) return send(response, answer(request, sites));
  fault.times--;
  return FAULTS[fault.kind](response, fault);
}

export async function startMockSites() {
  const { key, cert, spki } = makeCertificate();
  const server = createServer({ key, cert }, (request, reply) => serve(request, reply, sites));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const mappings = MOCK_HOSTS.map((host) => `MAP ${host}:443 127.0.0.1:${port}`);

  const sites = {
    ...startingState(),
    fetch: loopbackFetch({ port, cert }),
    /** With these, Chromium can resolve no other host. */
    chromiumArgs: [
      `--host-resolver-rules=${[...mappings, 'MAP * ~NOTFOUND'].join(', ')}`,
      `--ignore-certificate-errors-spki-list=${spki}`,
      '--no-proxy-server',
    ],
    /** The environment for a Node process whose `fetch` must reach only the mock. */
    nodeEnv: {
      NODE_OPTIONS: `--import=${new URL('./preload.js', import.meta.url).href}`,
      MOCK_SITES: JSON.stringify({ port, cert }),
    },
    /**
     * Turns on one of `FAULTS`, for the next `times` requests whose address or body holds `match`.
     * `throttled` and `unavailable` take `retryAfter`, and `reply` takes the `reply` to send.
     */
    fail(kind, options = {}) {
      sites.faults.push({ kind, times: Infinity, match: '', ...options });
    },
    /** The requests for a Woogles method or a file name. */
    calls: (name) => sites.requests.filter(({ call }) => call === name),
    reset() {
      Object.assign(sites, startingState());
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return sites;
}
