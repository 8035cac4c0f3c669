/** What the library worker offers: everything that reads, checks or moves many games. */
import type { Transcript } from '../../record/transcript';
import type { CheckedGame } from '../../review/checked-game';
import { addWords, checkGame } from '../check-game';
import { eventKeeper } from '../events/event-keeper';
import { gatherEvents, type EventRequest } from '../events/gather-event';
import type { GameSource } from '../../storage/game-source';
import { readBackup, writeBackup, type Pairs } from '../../storage/backup-format';
import { importFiles, type NamedFile } from './import-files';
import { Intake } from './intake';
import { readEntries } from '../../storage/pages';
import { dumpStores, restoreStores } from '../../storage/plain-stores';
import { currentTranscript, originsOf, prepare } from './prepare';
import type {
  AddResult,
  GameEdit,
  JobResult,
  OnProgress,
  OpenGame,
  ShelvedGame,
} from '../../storage/records';
import { restoreGames } from './restore-games';
import {
  addGames,
  hasOrigin,
  loadGame,
  loadGames,
  putEdit,
  putEntries,
  removeGames,
} from '../../storage/shelf';
import { staleEntries, type CheckSettings } from '../../storage/stamp';

const REFRESH_BATCH = 200;

/** Ignores line numbers, and the order of keys, which the extension's storage does not keep. */
const textOf = ({ players, events }: Transcript): string =>
  JSON.stringify([players, events.map((event) => ({ ...event, line: 0 }))], (_, value) =>
    value?.constructor === Object
      ? Object.entries(value)
          .filter(([, field]) => field !== undefined)
          .sort()
      : value,
  );

export const librarian = {
  /** Absent if the game has been deleted. */
  async checked(id: string, settings: CheckSettings): Promise<CheckedGame | undefined> {
    const game = await loadGame(id);
    return game && addWords(await checkGame(await currentTranscript(game), id, settings), settings);
  },

  events: eventKeeper,

  async add(source: GameSource, settings: CheckSettings): Promise<AddResult> {
    if (source.origin && (await hasOrigin(source.origin.key))) return { added: 0, duplicates: 1 };
    const intake = new Intake(settings);
    const { added, duplicates, problem, failures } = await intake.run(() =>
      intake.takeSource(source),
    );
    if (problem ?? failures[0]) throw new Error(problem ?? failures[0]);
    return { added, duplicates };
  },

  transcriptOf: (source: GameSource): Promise<Transcript> => currentTranscript({ source }),

  async keepOpened({ id, source, transcript }: OpenGame, settings: CheckSettings): Promise<void> {
    const game = { id, addedAt: Date.now(), source, origins: originsOf(source) };
    await addGames([await prepare(game, transcript, settings)]);
  },

  /** Stores a draft as the edit of the game with its id, or as a game of its own. */
  async keepEdit(
    { id, source, transcript, savedAt }: OpenGame & GameEdit,
    settings: CheckSettings,
  ): Promise<void> {
    const kept = (await loadGame(id))?.source ?? source;
    const isUndone =
      kept && textOf(await currentTranscript({ source: kept })) === textOf(transcript);
    const edit = isUndone ? undefined : { transcript, savedAt };
    const game = { id, addedAt: Date.now(), source: kept, edit, origins: originsOf(source) };
    await putEdit(await prepare(game, transcript, settings));
  },

  /** Results among the files make an event. A cancelled import's event has the games read so far. */
  async importFiles(
    files: NamedFile[],
    settings: CheckSettings,
    onProgress: OnProgress,
    request?: EventRequest,
  ): Promise<JobResult> {
    const intake = new Intake(settings, onProgress);
    const result = await intake.run(() => importFiles(files, intake));
    if (result.problem) return result;
    return gatherEvents(intake, request).then(
      (eventId) => ({ ...result, eventId }),
      ({ message }: Error) => ({ ...result, problem: message }),
    );
  },

  remove: removeGames,
  putBack: addGames,

  backUp: async (local: Pairs): Promise<Blob> =>
    writeBackup(await loadGames(), { stores: await dumpStores(), local }),

  /** Only a page can store drafts and settings, so they are handed back. */
  async restore(
    file: Blob,
    settings: CheckSettings,
    onProgress: OnProgress,
  ): Promise<{ result: JobResult; local: Pairs }> {
    const { games, stores, local } = await readBackup(file);
    const intake = new Intake(settings, onProgress);
    const result = await intake.run(async () => {
      intake.failures.push(...(await restoreStores(stores)));
      await restoreGames(games, intake);
    });
    return { result, local };
  },

  /** Works out stale summaries again. */
  async refresh(settings: CheckSettings): Promise<void> {
    const stale = staleEntries(await readEntries(), settings);
    while (stale.length > 0) {
      const batch: ShelvedGame[] = [];
      for (const { id } of stale.splice(0, REFRESH_BATCH)) {
        const game = await loadGame(id);
        // A game that can no longer be checked keeps its old summary.
        const shelved = await (game && currentTranscript(game))
          ?.then((transcript) => game && prepare(game, transcript, settings))
          .catch(() => undefined);
        if (shelved) batch.push(shelved);
      }
      if (batch.length > 0) await putEntries(batch);
    }
  },
};
