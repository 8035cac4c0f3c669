/** Firefox's only way out: a proxy on 127.0.0.1 that reaches the mock sites and refuses all else. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { MOCK_HOSTS } from '../support/mock-sites/loopback-fetch.js';

export async function startProxy(sites) {
  const mockPort = JSON.parse(sites.nodeEnv.MOCK_SITES).port;
  const server = createServer((_, reply) => reply.writeHead(403).end());
  server.on('connect', ({ url }, socket) => {
    // Firefox hangs up abruptly when it closes.
    socket.on('error', () => socket.destroy());
    if (!MOCK_HOSTS.some((host) => url === `${host}:443`)) {
      return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(mockPort, '127.0.0.1'), socket, () => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return {
    close: () => server.close().closeAllConnections(),
    prefs: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      // Each of these would go round the proxy.
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.http.http3.enable': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  };
}
