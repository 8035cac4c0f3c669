import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fetchFile } from '../../lib/extension/tab-fetch';
import { LIMITS } from '../../lib/record/limits';

const { query, executeScript } = vi.hoisted(() => ({ query: vi.fn(), executeScript: vi.fn() }));
vi.mock('wxt/browser', () => ({ browser: { tabs: { query }, scripting: { executeScript } } }));

const FILE = 'https://club.example/final.gcg';
const showTab = (url) => query.mockResolvedValue([{ id: 1, url }]);
const textOf = async (url) => (await fetchFile(url, { credentials: 'omit' })).text();

beforeEach(() => {
  vi.stubEnv('FIREFOX', 'true');
  vi.stubGlobal('fetch', async (_, { mode = 'direct', credentials, signal }) => {
    signal?.throwIfAborted();
    return new Response(`${mode} ${credentials}`);
  });
  executeScript.mockImplementation(async ({ func, args }) => [{ result: await func(...args) }]);
  showTab('https://club.example/games');
});

afterEach(() => vi.unstubAllEnvs().unstubAllGlobals());

test("asks through the tab for a file on the tab's own site, without cookies", async () => {
  expect(await textOf(FILE)).toBe('same-origin omit');
});

test('asks directly for another site, on a page of play, or if the tab refuses', async () => {
  expect(await textOf('https://other.example/final.gcg')).toBe('direct omit');
  executeScript.mockRejectedValueOnce(new Error('Missing host permission'));
  expect(await textOf(FILE)).toBe('direct omit');
  showTab('https://woogles.io/game/Running100');
  expect(await textOf('https://woogles.io/final.gcg')).toBe('direct omit');
});

test('stops reading an endless file just past the limit', async () => {
  const chunk = new Uint8Array(65_536);
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
  vi.stubGlobal('fetch', async () => new Response(endless));
  const extra = (await textOf(FILE)).length - LIMITS.siteReplyBytes;
  expect(extra).toBeGreaterThan(0);
  expect(extra).toBeLessThanOrEqual(chunk.length);
});

test('gives up on a silent tab when aborted', async () => {
  executeScript.mockReturnValue(new Promise(() => {}));
  const request = new AbortController();
  const reply = fetchFile(FILE, { signal: request.signal });
  request.abort();
  await expect(reply).rejects.toThrow(/abort/i);
});
