/** Turns paths into the files behind them: a path is a file, a folder, a zip, an address or `-`. */
import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { refuseIfTooLarge } from '../formats/read-games';
import { isWorkbook } from '../formats/table/workbook';
import { compareNames, isHiddenPath, isZip, readZip, refuseZipIfTooLarge } from '../formats/zip';
import type { Refusal } from '../record/diagnostic';
import { fetchContents, isAddress } from './online-input';

/** What is too large to hold in memory comes as `chunks`. */
export type Contents =
  | { bytes: Uint8Array; refusal?: undefined }
  | { chunks: AsyncIterable<Uint8Array>; refusal?: undefined }
  | { refusal: Refusal };

export interface InputPath {
  path: string;
  /** Found in a folder, not named by the user. */
  found: boolean;
  isOnline?: boolean;
  refusal?: Refusal;
}

export type InputFile = { source: string; found: boolean } & Contents;

const STANDARD_INPUT = '-';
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

/** Lists folders' files in name order. Links to folders are not followed, since they can loop. */
export function expandPaths(paths: readonly string[]): InputPath[] {
  return paths.flatMap((path): InputPath[] => {
    // A saved copy of a site may sit in a folder named after it.
    if (isAddress(path) && !existsSync(path)) return [{ path, found: false, isOnline: true }];
    try {
      const isFolder = path !== STANDARD_INPUT && statSync(path).isDirectory();
      return isFolder ? filesIn(path) : [{ path, found: false }];
    } catch (error) {
      return [{ path, found: false, refusal: refusalFor(error) }];
    }
  });
}

function filesIn(folder: string): InputPath[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isHiddenPath(name))
      .sort((a, b) => compareNames(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesIn(path);
        const isFile =
          entry.isFile() || (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);
        return isFile ? [{ path, found: true }] : [];
      });
  } catch (error) {
    return [{ path: folder, found: false, refusal: refusalFor(error) }];
  }
}

/** One file, or each file of a zip. */
export async function openPath({
  path,
  found,
  isOnline,
  refusal,
}: InputPath): Promise<InputFile[]> {
  const contents = refusal ? { refusal } : await (isOnline ? fetchContents : readContents)(path);
  if (!('bytes' in contents) || !isZip(contents.bytes) || isWorkbook(contents.bytes)) {
    return [{ source: path, found, ...contents }];
  }
  const zip = readZip(contents.bytes, refuseIfTooLarge);
  if (zip.refusal) return [{ source: path, found, refusal: zip.refusal }];
  return zip.entries.map(({ name, ...entry }) => ({
    source: `${path}/${name}`,
    found: true,
    ...entry,
  }));
}

async function readContents(path: string): Promise<Contents> {
  try {
    if (path === STANDARD_INPUT) return await readStream(process.stdin);
    if (!statSync(path).isFile()) return await readStream(createReadStream(path));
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
  } catch (error) {
    return { refusal: refusalFor(error) };
  }
}

/** A pipe has no size to ask for, so it is read until it ends or passes the limit. */
async function readStream(stream: AsyncIterable<Uint8Array>): Promise<Contents> {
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
