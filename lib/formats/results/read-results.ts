/** The way in for official results: picks them out of any set of files, by what they hold. */
import { cleanText } from '../../record/clean-text';
import type { Refusal } from '../../record/diagnostic';
import { LIMITS, refuseBytes } from '../../record/limits';
import type { EventResults } from '../../record/results';
import { decodeText } from '../decode-text';
import { compareNames } from '../zip';
import type { ReadEvents } from './reading';
import { looksLikeResultsTable, readResultsTable } from './results-table';
import { readTou, TOU_HEADER } from './tou';
import { readTourneyScript, SCRIPT_OPENING } from './tourney-script';
import { ARCHIVE_MARK, baseName, readTshArchive, readTshFolder, type TextFile } from './tsh-files';
import { looksLikePlayers } from './tsh-players';

export interface ResultsFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadResults {
  events: EventResults[];
  /** The files taken for results, refused ones too. None of them should be read as a game. */
  used: string[];
  refusals: { source: string; refusal: Refusal }[];
}

/** `config` is also an archive, which opens with one. */
type Kind = 'config' | 'division' | 'script' | 'tou' | 'table';

const SNIFFED_BYTES = 4096;
const TRANSCRIPT_LINE = /^(?:>|#player1\s)/m;
const CONFIG_LINE = /^[ \t]*(?:division[ \t]+\S+[ \t]+\S+\.t\b|config[ \t]+\w+[ \t]*=)/im;
/** tsh keeps a copy of each file at every change, in a folder named `old`. */
const BACKUP = /(?:^|[\\/])old[\\/][^\\/]*$/;
const READERS = { script: readTourneyScript, tou: readTou, table: readResultsTable };

const folderOf = (path: string): string => path.slice(0, path.length - baseName(path).length);

const textOf = (bytes: Uint8Array): string =>
  cleanText(decodeText(bytes))
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    .replaceAll('\x1a', '')
    .replace(/[\0\ufeff]/g, '');

/** Taken out before anything is read, since damage can leave one in any field. */
const withoutPasswords = (text: string): string =>
  text.replace(/password\b(?:\\[\\;]|[^;\n])*/gi, '');

function kindOf(name: string, bytes: Uint8Array): Kind | undefined {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const head = textOf(start);
  const transcriptAt = decodeText(start).search(TRANSCRIPT_LINE);
  // Below a table's header, it is only a cell that looks like a move.
  if (transcriptAt >= 0)
    return transcriptAt > 0 && !/^\s*#/.test(head) && looksLikeResultsTable(head)
      ? 'table'
      : undefined;
  if (TOU_HEADER.test(head)) return 'tou';
  if (SCRIPT_OPENING.test(head) || /^\s*\{\s*"config"\s*:\s*\{[^]*"divisions"/.test(head))
    return 'script';
  if (ARCHIVE_MARK.test(head) || CONFIG_LINE.test(head)) return 'config';
  if (looksLikePlayers(head.split('\n'))) return 'division';
  if (looksLikeResultsTable(head)) return 'table';
  // By name last, so that a damaged file gets its own reader's message.
  if (/\.tou$/i.test(name)) return 'tou';
  if (/\.tsh$/i.test(name)) return 'config';
  if (/\.t$/i.test(name)) return 'division';
  return /^tourney\.js$/i.test(baseName(name)) ? 'script' : undefined;
}

/** Looks at the name and the first few kilobytes alone. */
export const mayBeResults = (name: string, bytes: Uint8Array): boolean =>
  kindOf(name, bytes) !== undefined;

export function readResults(files: readonly ResultsFile[]): ReadResults {
  const found = files.flatMap((file) => {
    const kind = kindOf(file.name, file.bytes);
    return kind ? [{ ...file, kind }] : [];
  });
  const read: ReadResults = { events: [], used: found.map(({ name }) => name), refusals: [] };
  const take = (source: string, result: ReadEvents): void => {
    if (result.refusal) read.refusals.push({ source, refusal: result.refusal });
    else for (const event of result.events) read.events.push(event);
  };
  const homes = new Set(
    found.flatMap(({ name, kind }) => (kind === 'config' ? folderOf(name) : [])),
  );
  const folders = new Map<string, { config?: TextFile; divisions: TextFile[] }>();
  for (const { name, bytes, kind } of found.sort((a, b) => compareNames(a.name, b.name))) {
    if (BACKUP.test(name) && homes.has(folderOf(folderOf(name).slice(0, -1)))) continue;
    const refusal = refuseBytes(bytes.length, LIMITS.resultsBytes, 'results');
    if (refusal) {
      take(name, { refusal });
      continue;
    }
    const isTsh = kind === 'config' || kind === 'division';
    const text = isTsh ? withoutPasswords(textOf(bytes)) : textOf(bytes);
    if (!isTsh) take(name, READERS[kind](name, text));
    else if (ARCHIVE_MARK.test(text)) take(name, readTshArchive(name, text));
    else {
      const folder = folders.get(folderOf(name)) ?? { divisions: [] };
      folders.set(folderOf(name), folder);
      if (kind === 'division') folder.divisions.push({ name, text });
      else if (!folder.config || /^config\.tsh$/i.test(baseName(name)))
        folder.config = { name, text };
    }
  }
  const fromFolders = [...folders.values()].map(({ config, divisions }) =>
    readTshFolder(config, divisions),
  );
  return {
    events: withoutCopies([...fromFolders.flatMap(({ events }) => events), ...read.events]),
    used: read.used,
    refusals: [...fromFolders.flatMap(({ refusals }) => refusals), ...read.refusals],
  };
}

/** A director's folder often holds one event in several formats. The first stands for them all. */
function withoutCopies(events: EventResults[]): EventResults[] {
  if (events.length < 2) return events;
  const firstSources = new Map<string, string | undefined>();
  return events.filter(({ source, divisions }) => {
    const games = divisions.flatMap(({ players }) =>
      players.flatMap(({ rounds }) =>
        rounds.flatMap((entry, at) =>
          entry.kind === 'game' && entry.score ? `${at}:${entry.score}` : [],
        ),
      ),
    );
    const key = games.sort().join();
    if (!firstSources.has(key)) firstSources.set(key, source);
    return key === '' || firstSources.get(key) === source;
  });
}
