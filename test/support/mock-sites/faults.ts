/** The ways in which a mock site can be told to fail. Each answers on Node's response. */
import { envelope, html, json } from './replies';

export const send = (response, { status, headers, body }) =>
  response.writeHead(status, headers).end(body);

const busy = (response, status, retryAfter) =>
  send(response, {
    status,
    headers: retryAfter === undefined ? {} : { 'Retry-After': String(retryAfter) },
    body: 'Busy',
  });

/** Has no stated length and no end, so only a client that stops reading gets away. */
function flood(response) {
  const chunk = Buffer.alloc(256 * 1024, ' ');
  response.writeHead(200, { 'Content-Type': 'application/json' });
  response.on('drain', () => response.write(chunk)).write(chunk);
}

export const FAULTS = {
  html: (response) => send(response, html('Down for maintenance')),
  envelope: (response) => send(response, envelope('internal', 'the database is resting')),
  oversized: flood,
  offline: (response) => response.destroy(),
  hang: () => {},
  stall: (response) => response.writeHead(200).write('{'),
  throttled: (response, { retryAfter }) => busy(response, 429, retryAfter),
  unavailable: (response, { retryAfter }) => busy(response, 503, retryAfter),
  malformed: (response) => send(response, json({ unexpected: true })),
  reply: (response, { reply }) => send(response, reply),
};
