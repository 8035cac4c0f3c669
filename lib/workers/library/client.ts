/** The library, for any page. Small reads happen here, and the rest in a worker. */
import { proxy } from 'comlink';
import type { Transcript } from '../../record/transcript';
import type { CheckedGame } from '../../review/checked-game';
import type { Aliases } from '../../tournament/aliases';
import { currentSettings, onChoicesChange } from '../../storage/check-settings';
import type { Draft } from '../../storage/drafts';
import type { EventRequest } from '../events/gather-event';
import type { GameSource } from '../../storage/game-source';
import { announceChange, onChange } from '../../storage/changes';
import type { NamedFile } from './import-files';
import { emptyInbox, viaInbox } from '../../storage/inbox';
import { runJob } from '../../storage/jobs';
import { dumpLocalData, restoreLocalData } from '../../storage/local-data';
import { readEntries } from '../../storage/pages';
import { readValue, writeValue } from '../../storage/plain-stores';
import type {
  AddResult,
  JobResult,
  LibraryEntry,
  OnProgress,
  OpenGame,
  ShelvedGame,
} from '../../storage/records';
import { hasOrigin } from '../../storage/shelf';
import { staleEntries, stamper } from '../../storage/stamp';
import { ask } from './worker';

export type { LibraryEntry } from '../../storage/records';

/** What this page last tried to refresh. A game that cannot be checked is not tried without end. */
let tried: string | undefined;

async function refreshIfStale(entries: LibraryEntry[]): Promise<void> {
  const settings = await currentSettings();
  const stampOf = stamper(settings);
  const stale = staleEntries(entries, settings)
    .map(({ id }) => id + stampOf(id, false))
    .join();
  const isNew = stale !== tried;
  tried = stale;
  if (!stale || !isNew) return;
  await navigator.locks.request('library-refresh', () =>
    ask((remote, latest) => remote.refresh(latest)),
  );
}

export const library = {
  hasOrigin,

  /** Adds every game of a source. Rejects with a message that is fit to show. */
  add: (source: GameSource): Promise<AddResult> =>
    ask((remote, settings) => remote.add(source, settings)),

  checked: (id: string): Promise<CheckedGame | undefined> =>
    ask((remote, settings) => remote.checked(id, settings)),

  transcriptOf: (source: GameSource): Promise<Transcript> =>
    ask((remote) => remote.transcriptOf(source)),

  keepOpened: (game: OpenGame & { source: GameSource }): Promise<void> =>
    viaInbox(game.id, game.source, () =>
      ask((remote, settings) => remote.keepOpened(game, settings)),
    ),

  keepEdit: (draft: Draft): Promise<void> =>
    ask((remote, settings) => remote.keepEdit(draft, settings)),

  /** Oldest first. Stale ones are returned as they are, and `onChange` tells when they are fresh. */
  async summaries(): Promise<LibraryEntry[]> {
    emptyInbox(library.add).catch(console.warn);
    const entries = await readEntries();
    // Otherwise the browser may clear the library when the disk runs low.
    if (entries.length > 0) navigator.storage.persist?.().catch(console.warn);
    // The old summaries serve until the next page tries.
    refreshIfStale(entries).catch(console.warn);
    return entries;
  },

  aliases: async (): Promise<Aliases> => ((await readValue('names', 'aliases')) ?? {}) as Aliases,

  setAliases: (aliases: Aliases): Promise<void> => writeValue('names', 'aliases', aliases),

  /** Reports changes made by any page, this one included. Returns how to stop. */
  onChange(listener: () => void): () => void {
    const stops = [onChange(listener), onChoicesChange(listener)];
    return () => stops.forEach((stop) => stop());
  },

  importFiles: (
    subject: string,
    files: NamedFile[],
    onProgress: OnProgress,
    request?: EventRequest,
  ): Promise<JobResult> =>
    runJob(subject, onProgress, (report) =>
      ask((remote, settings) => remote.importFiles(files, settings, proxy(report), request)),
    ),

  /** Returns what `putBack` needs. */
  remove: (ids: string[]): Promise<ShelvedGame[]> => ask((remote) => remote.remove(ids)),

  putBack: (games: ShelvedGame[]): Promise<AddResult> => ask((remote) => remote.putBack(games)),

  backUp: (): Promise<Blob> => ask(async (remote) => remote.backUp(await dumpLocalData())),

  restore: (file: File, onProgress: OnProgress): Promise<JobResult> =>
    runJob(file.name, onProgress, async (report) => {
      const { result, local } = await ask((remote, settings) =>
        remote.restore(file, settings, proxy(report)),
      );
      const failures = await restoreLocalData(local).catch(({ message }: Error) => [
        `Saved scoresheets and settings: ${message}`,
      ]);
      announceChange('choices');
      return { ...result, failures: [...result.failures, ...failures] };
    }),
};
