/** A reply is `{ status, headers, body }`. */

export const json = (value, status = 200) => ({
  status,
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify(value),
});

export const html = (content, status = 200) => ({
  status,
  headers: { 'Content-Type': 'text/html; charset=utf-8' },
  body: `<!doctype html><html lang="en"><title>Mock site</title><body>${content}</body></html>`,
});

export const file = (body, type = 'text/plain') =>
  body === undefined
    ? html('Not Found', 404)
    : { status: 200, headers: { 'Content-Type': type }, body };

const STATUS_OF_CODE = { invalid_argument: 400, not_found: 404, internal: 500, unknown: 500 };

export const envelope = (code, message) => json({ code, message }, STATUS_OF_CODE[code]);
