/** Downloads Wordnik's open word list (MIT), which is close to the North American one. */
import { SEARCH_LIMITS } from '../record/limits';
import { ENGLISH_TILES } from '../rules/tile-sets';
import { buildLookupGraph } from './build-graph';
import { compileSource, WORDNIK_NAME, type Compiled } from './compile-list';
import type { Refused } from './list-words';
import { northAmericanWords } from './north-american';
import { readTextList } from './read-text-list';

export const WORDNIK_URL =
  'https://raw.githubusercontent.com/wordnik/wordlist/46e6215d0f90356afe9c8ba4be347e7e98cb425c/wordlist-20210729.txt';
const WORDNIK_SHA256 = 'bfd1b4eb4ade1ba81e84c7e24248b9a1aecec9d9baa427453b367a83e30e0451';
/** A little over the file's size. */
const MOST_BYTES = 2_500_000;
const TIMEOUT_MS = SEARCH_LIMITS.downloadSeconds * 1000;
const SHARE_FOR_DOWNLOAD = 0.6;

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const WRONG_FILE: Refused = {
  refusal: {
    code: 'wrong-hash',
    message:
      'The download is not the expected word list (its SHA-256 differs), so it was not kept.',
  },
};

const failed = (cause: string): Refused => ({
  refusal: { code: 'download-failed', message: `The word list could not be downloaded: ${cause}.` },
});

/** `onProgress` is given the share of the work that is done, from 0 to 1. */
export async function downloadWordnik(
  fetch: Fetch,
  onProgress?: (share: number) => void,
  sha256 = WORDNIK_SHA256,
): Promise<Compiled> {
  const bytes = await download(fetch, onProgress).catch(() =>
    failed('the connection failed. Check that you are online'),
  );
  if ('refusal' in bytes) return bytes;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if ([...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('') !== sha256)
    return WRONG_FILE;

  const source = readTextList(bytes, ENGLISH_TILES);
  if ('refusal' in source) return source;
  const words = northAmericanWords(buildLookupGraph(source.words));
  const compiled = compileSource(WORDNIK_NAME, { words, tileSet: ENGLISH_TILES });
  onProgress?.(1);
  return compiled;
}

async function download(
  fetch: Fetch,
  onProgress?: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | Refused> {
  const { ok, status, body } = await fetch(WORDNIK_URL, {
    credentials: 'omit',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (!ok || !body) return failed(`the site answered with status ${status}`);
  const reader = body.getReader();
  const bytes = new Uint8Array(MOST_BYTES);
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (length + piece.value.length > MOST_BYTES) {
      await reader.cancel();
      return WRONG_FILE;
    }
    bytes.set(piece.value, length);
    length += piece.value.length;
    onProgress?.((SHARE_FOR_DOWNLOAD * length) / MOST_BYTES);
  }
  return bytes.subarray(0, length);
}
