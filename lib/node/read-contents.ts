/** The bytes of one file or pipe, within the limits. */
import {
  closeSync,
  createReadStream,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { refuseIfTooLarge } from '../formats/read-games';
import { isZip, refuseZipIfTooLarge } from '../formats/zip';
import type { Refusal } from '../record/diagnostic';

/** What is too large to hold in memory comes as `chunks`. */
export type Contents =
  | { bytes: Uint8Array; refusal?: undefined }
  | { chunks: AsyncIterable<Uint8Array>; refusal?: undefined }
  | { refusal: Refusal };

const SIGNATURE_BYTES = 4;

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EACCES: 'Permission to read it is denied.',
};

export function refusalFor(error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { code: 'io', message: SYSTEM_ERRORS[code] ?? `It cannot be read: ${message}.` };
}

export async function readPath(path: string): Promise<Contents> {
  if (!statSync(path).isFile()) return readStream(createReadStream(path));
  const file = openSync(path, 'r');
  try {
    const head = new Uint8Array(SIGNATURE_BYTES);
    readSync(file, head, 0, head.length, 0);
    const { size } = fstatSync(file);
    if (!isZip(head) && refuseIfTooLarge(size)) return { chunks: createReadStream(path) };
    const refusal = refuseZipIfTooLarge(size);
    return refusal ? { refusal } : { bytes: readFileSync(file) };
  } finally {
    closeSync(file);
  }
}

/** A pipe has no size to ask for, so it is read until it ends or passes the limit. */
export async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Contents> {
  const rest = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await rest.next(); !next.done; next = await rest.next()) {
    chunks.push(next.value);
    size += next.value.length;
    if (!isZip(chunks[0]) && refuseIfTooLarge(size)) return { chunks: resumed(chunks, rest) };
    const refusal = refuseZipIfTooLarge(size);
    if (refusal) {
      await rest.return?.();
      return { refusal };
    }
  }
  return { bytes: Buffer.concat(chunks) };
}

async function* resumed(
  read: Uint8Array[],
  rest: AsyncIterator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    yield* read.splice(0);
    yield* { [Symbol.asyncIterator]: () => rest };
  } finally {
    await rest.return?.();
  }
}
