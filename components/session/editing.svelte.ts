/** An open game with its edits, and the saving of both. */
import { followDraft } from '../../lib/storage/drafts';
import type { GameSource } from '../../lib/storage/game-source';
import { library } from '../../lib/workers/library/client';
import { fileDraft, isSample, saveEdit, type ResumedGame } from '../../lib/storage/open-games';
import { replaceEvent } from '../../lib/record/edit-transcript';
import type { GameVersion } from './analysis.svelte';
import type { Preview } from './cursor.svelte';
import { reasonOf } from '../ui/actions.svelte';

export class Editing {
  /** Of its draft and its library entry alike. */
  readonly id: string;
  readonly source?: GameSource;
  /** It can be opened again by its id. */
  isSaved = $state(false);
  /** It was opened with edits from an earlier time. */
  wasEdited = $state(false);
  saveProblem = $state<string>();
  libraryProblem = $state<string>();

  #versions = $state.raw<GameVersion[]>([]);
  #at = $state(0);
  #onchange: () => void;
  #unfollow: () => void;
  #filing = Promise.resolve();

  readonly version = $derived(this.#versions[this.#at]);
  readonly transcript = $derived(this.version.transcript);
  readonly canUndo = $derived(this.#at > 0);
  readonly canRedo = $derived(this.#at < this.#versions.length - 1);

  constructor(start: ResumedGame & { isSaved?: boolean }, onchange: () => void) {
    this.id = start.id;
    this.source = start.source;
    this.isSaved = !!start.isSaved;
    this.wasEdited = !!start.wasEdited;
    this.#versions = [{ transcript: start.transcript, isOver: start.isOver }];
    this.#onchange = onchange;
    // Another page's edits arrive as steps that can be undone, so neither works on a stale copy.
    this.#unfollow = followDraft(this.id, ({ transcript, isOver }) => {
      this.#push({ transcript, isOver });
      this.#onchange();
    });
  }

  /** Adds a game that was just read to the library. */
  keep(): void {
    const { id, source, transcript } = this;
    if (!source || isSample(source) || this.wasEdited) return;
    this.#useLibrary(() =>
      library.keepOpened({ id, source: { ...source, step: undefined }, transcript }),
    );
  }

  /** Moves the edits so far to the library. Only for a game that is over. */
  file(): void {
    const { version } = this;
    this.#useLibrary(async () => {
      if (this.version === version) await fileDraft(this.id);
    });
  }

  async discardEdits(): Promise<void> {
    if (!this.source) return;
    this.edit({ transcript: await library.transcriptOf(this.source) });
    this.wasEdited = false;
  }

  edit(change: Partial<GameVersion>): void {
    this.#push({ ...this.version, ...change });
    this.#save();
  }

  pin(index: number, { position, word }: Preview): void {
    const event = this.transcript.events[index];
    if (event?.kind !== 'play') return;
    this.edit({ transcript: replaceEvent(this.transcript, index, { ...event, position, word }) });
  }

  /** -1 undoes, and 1 redoes. */
  travel(by: -1 | 1): void {
    if (!this.#versions[this.#at + by]) return;
    this.#at += by;
    this.#save();
  }

  stop(): void {
    this.#unfollow();
  }

  #push(version: GameVersion): void {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), version];
    this.#at++;
  }

  #useLibrary(work: () => Promise<void>): void {
    this.#filing = this.#filing.then(work).catch((error) => {
      this.libraryProblem = reasonOf(error);
    });
  }

  #save(): void {
    this.libraryProblem = undefined;
    saveEdit({ ...this.version, id: this.id, source: this.source, savedAt: Date.now() }).then(
      () => {
        this.isSaved = true;
        this.saveProblem = undefined;
      },
      (error) => (this.saveProblem = reasonOf(error)),
    );
    this.#onchange();
  }
}
