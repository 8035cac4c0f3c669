/** The user's compiled word lists, and their leave values, in their data folder. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { COMPILED_LIST_VERSION, type CompiledList } from '../lexicon/compile-list';
import type { LeaveFile } from '../lexicon/leave-file';
import { RackbackError } from './rackback-error';
import { refusalFor } from './inputs';

/**
 * `NAME.json` describes `NAME.words`, which is the graph and then the definitions in UTF-8, and any
 * `NAME.leaves`, which is the user's file of leave values as it came.
 */
const HEADER = v.object({
  version: v.literal(COMPILED_LIST_VERSION),
  name: v.pipe(v.string(), v.regex(/^[^/\\]+$/)),
  tileSet: v.string(),
  wordCount: v.number(),
  isOwn: v.boolean(),
  arcs: v.pipe(v.number(), v.integer(), v.minValue(2)),
  checksum: v.number(),
  leaves: v.optional(
    v.object({
      fileName: v.string(),
      tileSet: v.string(),
      count: v.number(),
      checksum: v.number(),
    }),
  ),
});

export type ListHeader = v.InferOutput<typeof HEADER>;

function dataFolder(): string {
  const { RACKBACK_HOME, XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (RACKBACK_HOME) return RACKBACK_HOME;
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return join(XDG_DATA_HOME, 'rackback');
  if (process.platform === 'win32')
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'rackback');
  const shared = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(homedir(), shared, 'rackback');
}

export const listFolder = (): string => join(dataFolder(), 'words');
const pathOf = (name: string, ending: 'json' | 'words' | 'leaves'): string =>
  join(listFolder(), `${name.toLowerCase()}.${ending}`);

function inFolder<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new RackbackError('bad-word-list', `${listFolder()}: ${refusalFor(error).message}`);
  }
}

export function storedLists(warn: (message: string) => void): ListHeader[] {
  if (!existsSync(listFolder())) return [];
  const files = inFolder(() => readdirSync(listFolder())).filter((file) => file.endsWith('.json'));
  return files.sort().flatMap((file) => {
    const path = join(listFolder(), file);
    try {
      return v.parse(HEADER, JSON.parse(readFileSync(path, 'utf8')));
    } catch {
      warn(`${path} is damaged or from a later version, so that word list is left out.`);
      return [];
    }
  });
}

export function readStoredList(header: ListHeader): CompiledList {
  const { version, name, tileSet, wordCount, isOwn, arcs, checksum } = header;
  const bytes = inFolder(() => readFileSync(pathOf(name, 'words')));
  if (crc32(bytes, arcs) !== checksum) {
    throw new RackbackError(
      'bad-word-list',
      `The stored word list ${name} is damaged. Add it again, or remove it.`,
    );
  }
  const graph = new Int32Array(arcs);
  const graphBytes = bytes.copy(new Uint8Array(graph.buffer));
  const definitions = bytes.toString('utf8', graphBytes) || undefined;
  return { version, name, tileSet, wordCount, isOwn, graph, definitions };
}

export function readStoredLeaves({ name, leaves }: ListHeader): LeaveFile | undefined {
  if (!leaves) return undefined;
  const path = pathOf(name, 'leaves');
  const bytes = existsSync(path) ? inFolder(() => readFileSync(path)) : undefined;
  if (bytes && crc32(bytes) === leaves.checksum) return { ...leaves, bytes };
  throw new RackbackError(
    'bad-word-list',
    `The stored leave values of ${name} are damaged. Add them again, or remove them.`,
  );
}

/** `leaves` are those already stored under its name, if they are to stay. */
export function storeList(
  { graph, definitions = '', ...header }: CompiledList,
  leaves?: ListHeader['leaves'],
): ListHeader {
  const bytes = Buffer.concat([new Uint8Array(graph.buffer), Buffer.from(definitions)]);
  const described: ListHeader = {
    ...header,
    arcs: graph.length,
    checksum: crc32(bytes, graph.length),
    leaves,
  };
  inFolder(() => {
    mkdirSync(listFolder(), { recursive: true });
    writeWhole(pathOf(header.name, 'words'), bytes);
  });
  return storeHeader(described);
}

/** With no file, removes them. */
export function storeLeaves(header: ListHeader, file?: LeaveFile): ListHeader {
  if (!file) return storeHeader({ ...header, leaves: undefined });
  const { bytes, ...facts } = file;
  inFolder(() => writeWhole(pathOf(header.name, 'leaves'), bytes));
  return storeHeader({ ...header, leaves: { ...facts, checksum: crc32(bytes) } });
}

function storeHeader(header: ListHeader): ListHeader {
  inFolder(() => {
    writeWhole(pathOf(header.name, 'json'), JSON.stringify(header));
    if (!header.leaves) rmSync(pathOf(header.name, 'leaves'), { force: true });
  });
  return header;
}

function writeWhole(path: string, contents: Uint8Array | string): void {
  const unfinished = `${path}.${process.pid}.part`;
  writeFileSync(unfinished, contents);
  renameSync(unfinished, path);
}

export function removeList({ name }: ListHeader): void {
  inFolder(() => {
    rmSync(pathOf(name, 'json'), { force: true });
    rmSync(pathOf(name, 'words'), { force: true });
    rmSync(pathOf(name, 'leaves'), { force: true });
  });
}
