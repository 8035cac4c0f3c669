/** Turns inputs into the files behind them. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { refuseIfTooLarge } from '../formats/read-games';
import { isWorkbook } from '../formats/table/workbook';
import { compareNames, isHiddenPath, isZip, readZip } from '../formats/zip';
import { readPath, readStream, refusalFor, type Contents } from './read-contents';

/** One file or zip, not yet read. */
export interface Source {
  source: string;
  /** Found in a folder, not named by the user. */
  found?: boolean;
  read(): Promise<Contents>;
}

/** The path of a file, a folder or a zip; or contents that come from elsewhere. */
export type Input = string | Source;

export type InputFile = { source: string; found: boolean } & Contents;

export const inputOf = (source: string, contents: string | Uint8Array): Source => ({
  source,
  read: () =>
    readStream(Readable.from([typeof contents === 'string' ? Buffer.from(contents) : contents])),
});

export const fileAt = (source: string, found = false): Source => ({
  source,
  found,
  read: () => readPath(source),
});

const failed = (source: string, error: unknown): Source => ({
  source,
  read: () => Promise.reject(error),
});

/** Lists folders' files in name order. Links to folders are not followed, since they can loop. */
export function expandFolders(inputs: readonly Input[]): Source[] {
  return inputs.flatMap((input) => {
    if (typeof input !== 'string') return input;
    try {
      return statSync(input).isDirectory() ? filesIn(input) : fileAt(input);
    } catch (error) {
      return failed(input, error);
    }
  });
}

function filesIn(folder: string): Source[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isHiddenPath(name))
      .sort((a, b) => compareNames(a.name, b.name))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return filesIn(path);
        const isFile =
          entry.isFile() || (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);
        return isFile ? [fileAt(path, true)] : [];
      });
  } catch (error) {
    return [failed(folder, error)];
  }
}

/** One file, or each file of a zip. */
export async function openSource({ source, found = false, read }: Source): Promise<InputFile[]> {
  const contents = await read().catch((error): Contents => ({ refusal: refusalFor(error) }));
  if (!('bytes' in contents) || !isZip(contents.bytes) || isWorkbook(contents.bytes)) {
    return [{ source, found, ...contents }];
  }
  const zip = readZip(contents.bytes, refuseIfTooLarge);
  if (zip.refusal) return [{ source, found, refusal: zip.refusal }];
  return zip.entries.map(({ name, ...entry }) => ({
    source: `${source}/${name}`,
    found: true,
    ...entry,
  }));
}
