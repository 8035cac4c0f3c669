/** Lists the files in a zip, within the limits on entries and unpacked size. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { Refusal } from '../record/diagnostic';
import { byteSizeText, LIMITS } from '../record/limits';

export type ZipEntry = { name: string } & (
  { bytes: Uint8Array; refusal?: undefined } | { refusal: Refusal }
);

type ReadZip = { entries: ZipEntry[]; refusal?: undefined } | { refusal: Refusal };

const DAMAGED: Refusal = {
  code: 'bad-zip',
  message: 'The zip is damaged, encrypted or packed in a way that cannot be read.',
};
const REPEATED_NAME: Refusal = {
  code: 'bad-zip',
  message: 'The zip holds a later file of the same name, which is read in its place.',
};

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && [3, 5].includes(bytes[2]) && bytes[3] === bytes[2] + 1;

/** Dot files and the folder of resource forks that macOS adds. */
export const isHiddenPath = (path: string): boolean => /(^|[\\/])(\.[^./\\]|__MACOSX)/.test(path);

/** Orders "round 2" before "round 10". */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** An entry that `refuseSize` objects to is never unpacked. */
export function readZip(
  bytes: Uint8Array,
  refuseSize: (bytes: number) => Refusal | undefined,
  unpackedLimit: number = LIMITS.zipUnpackedBytes,
): ReadZip {
  try {
    const files = listFiles(bytes);
    const wanted = files.filter(({ originalSize }) => !refuseSize(originalSize));
    const refusal = refuseContents(files, wanted, unpackedLimit);
    if (refusal) return { refusal };
    if (!haveTrueSizes(files, bytes.length)) return { refusal: DAMAGED };
    const lastByName = new Map(wanted.map((file) => [file.name, file]));
    const unpacked = unzipSync(bytes, {
      filter: ({ name, originalSize }) => lastByName.has(name) && !refuseSize(originalSize),
    });
    const entries = files.map((file): ZipEntry => {
      const { name, originalSize } = file;
      if (lastByName.get(name) === file) return { name, bytes: unpacked[name] };
      return { name, refusal: refuseSize(originalSize) ?? REPEATED_NAME };
    });
    return { entries: entries.sort((a, b) => compareNames(a.name, b.name)) };
  } catch {
    return { refusal: DAMAGED };
  }
}

export function holdsFile(bytes: Uint8Array, path: string): boolean {
  try {
    return listFiles(bytes).some(({ name }) => name === path);
  } catch {
    return false;
  }
}

/** Stops once past the limit on entries, since a damaged zip can claim any number. */
function listFiles(bytes: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  let seen = 0;
  try {
    unzipSync(bytes, {
      filter: (file) => {
        if (++seen > LIMITS.zipEntries * 4) throw new RangeError('Too many entries.');
        if (!file.name.endsWith('/') && !isHiddenPath(file.name)) files.push(file);
        return false;
      },
    });
  } catch (error) {
    if (files.length <= LIMITS.zipEntries) throw error;
  }
  return files;
}

/** The limits rest on the sizes that a zip claims, and entries that overlap multiply its work. */
const haveTrueSizes = (files: UnzipFileInfo[], zipBytes: number): boolean =>
  files.every(
    ({ compression, size, originalSize }) => compression !== 0 || size === originalSize,
  ) && files.reduce((sum, { size }) => sum + size, 0) <= zipBytes;

function refuseContents(
  files: UnzipFileInfo[],
  wanted: UnzipFileInfo[],
  unpackedLimit: number,
): Refusal | undefined {
  if (files.length > LIMITS.zipEntries) {
    const message = `The zip holds more than ${LIMITS.zipEntries} files, which is the limit.`;
    return { code: 'too-many-entries', message };
  }
  const size = wanted.reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (size <= unpackedLimit) return undefined;
  const message = `The zip unpacks to ${byteSizeText(size)}; the limit is ${byteSizeText(unpackedLimit)}.`;
  return { code: 'too-large', message };
}
