/** Lists the files in a zip, within the limits on entries and unpacked size. */
import { gzipSync, strFromU8, strToU8, unzipSync, type UnzipFileInfo } from 'fflate';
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
const UNREADABLE_ENTRY: Refusal = {
  code: 'bad-zip',
  message: 'It is damaged, encrypted or packed in a way that cannot be read.',
};
const WRONG_CHECKSUM: Refusal = {
  code: 'bad-zip',
  message: 'It is damaged: its checksum is wrong.',
};
const REPEATED_NAME: Refusal = {
  code: 'bad-zip',
  message: 'The zip holds a later file of the same name, which is read in its place.',
};

/** Stored and deflated. */
const KNOWN_METHODS = [0, 8];
/** Each one starts the unpacking again, so past this many the zip is refused whole. */
const MOST_BROKEN_ENTRIES = 8;

type ListedFile = UnzipFileInfo & { checksum?: number };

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
    const unpacked = unpackFiles(bytes, new Set(lastByName.keys()), refuseSize);
    const entries = files.map((file): ZipEntry => {
      const name = decodeName(file.name);
      if (lastByName.get(file.name) !== file)
        return { name, refusal: refuseSize(file.originalSize) ?? REPEATED_NAME };
      if (!Object.hasOwn(unpacked, file.name)) return { name, refusal: UNREADABLE_ENTRY };
      const contents = unpacked[file.name];
      const isWhole = file.checksum === undefined || file.checksum === checksumOf(contents);
      return isWhole ? { name, bytes: contents } : { name, refusal: WRONG_CHECKSUM };
    });
    return { entries: entries.sort((a, b) => compareNames(a.name, b.name)) };
  } catch {
    return { refusal: DAMAGED };
  }
}

/** Leaves out each entry that cannot be unpacked. */
function unpackFiles(
  bytes: Uint8Array,
  names: Set<string>,
  refuseSize: (bytes: number) => Refusal | undefined,
): Record<string, Uint8Array> {
  for (let broken = 0; ; broken++) {
    let current = '';
    try {
      return unzipSync(bytes, {
        filter: ({ name, originalSize, compression }) => {
          current = name;
          return (
            names.has(name) && !refuseSize(originalSize) && KNOWN_METHODS.includes(compression)
          );
        },
      });
    } catch (error) {
      if (broken === MOST_BROKEN_ENTRIES || !names.delete(current)) throw error;
    }
  }
}

/** Many programs write names in UTF-8 without saying so, and fflate then gives a character a byte. */
function decodeName(name: string): string {
  const decoded = strFromU8(strToU8(name, true));
  return /[^\0-\xff]/.test(name) || decoded.includes('\ufffd') ? name : decoded;
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** fflate offers CRC-32 only in the last eight bytes of a gzip. */
function checksumOf(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: 0, mem: 0 });
  return viewOf(gzip).getUint32(gzip.length - 8, true);
}

/** The checksums in the zip's directory, in its order. fflate does not read them. */
function* listedChecksums(bytes: Uint8Array): Generator<number, undefined> {
  const view = viewOf(bytes);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== 0x06054b50) end--;
  const isZip64 = end >= 20 && long(end - 20) === 0x07064b50;
  let at = isZip64 ? long(long(end - 12) + 48) : long(end + 16);
  while (long(at) === 0x02014b50) {
    yield long(at + 16);
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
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
function listFiles(bytes: Uint8Array): ListedFile[] {
  const files: ListedFile[] = [];
  const checksums = listedChecksums(bytes);
  let seen = 0;
  try {
    unzipSync(bytes, {
      filter: (file) => {
        if (++seen > LIMITS.zipEntries * 4) throw new RangeError('Too many entries.');
        const checksum = checksums.next().value;
        if (!file.name.endsWith('/') && !isHiddenPath(file.name)) files.push({ ...file, checksum });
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
