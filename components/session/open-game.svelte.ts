/** The game that a page has open: its record, its edits and the user's place in it. */
import { replaceEvent } from '../../lib/record/edit-transcript';
import type { Transcript } from '../../lib/record/transcript';
import { onChange } from '../../lib/storage/database';
import type { StoredGame } from '../../lib/storage/records';
import { changeGames, loadGame } from '../../lib/storage/shelf';
import { areSameTurns } from '../../lib/storage/versions';
import { opening } from '../../lib/workers/client';
import type { LoadedGame } from '../../lib/workers/library/opener';
import { reasonOf } from '../ui/actions.svelte';
import type { Analysis } from './analysis.svelte';
import { Cursor, type Preview } from './cursor.svelte';

interface GameVersion {
  transcript: Transcript;
  isOver: boolean;
}

const versionOf = ({ game, original }: LoadedGame): GameVersion => ({
  transcript: (game.edit?.transcript ?? original) as Transcript,
  isOver: !!game.isOver,
});

export class OpenGame {
  readonly id: string;
  readonly cursor: Cursor;
  record: StoredGame;
  /** What the library made of it as it arrived. */
  arrival: Pick<LoadedGame, 'remark' | 'wasUpdated'>;
  /** It was opened with edits from an earlier time. */
  wasEdited: boolean;
  saveProblem: string | undefined;

  readonly #analysis: Analysis;
  readonly #stops: (() => void)[];
  #isStopped = false;
  #original?: Transcript;
  #versions = $state.raw<GameVersion[]>([]);
  #at = $state(0);
  /** What the library does not have yet. After a failure, the next change tries all of it again. */
  #unsaved = $state.raw<Partial<StoredGame>>();

  readonly transcript = $derived(this.#versions[this.#at].transcript);
  readonly canUndo = $derived(this.#at > 0);
  readonly canRedo = $derived(this.#at < this.#versions.length - 1);
  readonly isSaved = $derived(!this.#unsaved);

  /** With no `step`, it opens on its first error. */
  constructor(loaded: LoadedGame, analysis: Analysis, step?: number) {
    const { game, original, problem } = loaded;
    this.id = game.id;
    this.record = $state.raw(game);
    this.arrival = $state.raw(loaded);
    this.wasEdited = $state(!!game.edit && !!original);
    this.saveProblem = $state(problem);
    this.#unsaved = problem ? {} : undefined;
    this.#original = original;
    this.#versions = [versionOf(loaded)];
    this.#analysis = analysis;
    this.cursor = new Cursor(() => analysis.game, step);
    this.#stops = [
      onChange(() => this.#check(), 'choices'),
      onChange(() => this.#follow().catch(console.warn), 'library'),
    ];
    this.#check();
  }

  edit(change: Partial<GameVersion>): void {
    this.#push({ ...this.#versions[this.#at], ...change });
    this.#saveVersion();
  }

  pin(index: number, { position, word }: Preview): void {
    const event = this.transcript.events[index];
    if (event?.kind !== 'play' || this.#analysis.isChecking) return;
    this.edit({ transcript: replaceEvent(this.transcript, index, { ...event, position, word }) });
  }

  discardEdits(): void {
    if (this.#original) this.edit({ transcript: this.#original });
    this.wasEdited = false;
  }

  /** -1 undoes, and 1 redoes. */
  travel(by: -1 | 1): void {
    if (!this.#versions[this.#at + by]) return;
    this.#at += by;
    this.#saveVersion();
  }

  /** Stores a change at once, and checks the game as it then is. */
  save(change: Partial<StoredGame>): void {
    const record = (this.record = { ...this.record, ...change });
    const unsaved = (this.#unsaved = { ...this.#unsaved, ...change });
    const saving = changeGames([this.id], (own) => ({ ...own, ...unsaved }), record).then(
      ([stored]) => {
        if (this.#unsaved !== unsaved) return;
        [this.record, this.#unsaved, this.saveProblem] = [stored, undefined, undefined];
      },
      (error) => (this.saveProblem = reasonOf(error)),
    );
    this.#check(saving);
  }

  stop(): void {
    this.#isStopped = true;
    for (const stop of this.#stops) stop();
  }

  #push(version: GameVersion): void {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), version];
    this.#at++;
  }

  #saveVersion(): void {
    const { transcript, isOver } = this.#versions[this.#at];
    const isUndone = this.#original && areSameTurns(this.#original, transcript);
    this.save({ isOver, edit: isUndone ? undefined : { transcript, savedAt: Date.now() } });
  }

  #check(saving: Promise<unknown> = Promise.resolve()): void {
    this.#analysis.check(
      saving.then(() => ({
        // No summary is stored for a state that the library lacks.
        record: this.#unsaved ? { ...this.record, revision: -1 } : this.record,
        transcript: this.transcript,
      })),
    );
  }

  /** Another page's edits arrive as steps that can be undone, so neither works on a stale copy. */
  async #follow(): Promise<void> {
    const isNews = (game?: StoredGame): boolean =>
      !!game && !this.#unsaved && (game.revision ?? 0) > (this.record.revision ?? 0);
    if (!isNews(await loadGame(this.id))) return;
    const loaded = await opening.load(this.id);
    if (!isNews(loaded.game) || this.#isStopped) return;
    const [now, next] = [this.#versions[this.#at], versionOf(loaded)];
    [this.record, this.#original] = [loaded.game, loaded.original];
    if (next.isOver !== now.isOver || !areSameTurns(next.transcript, now.transcript)) {
      this.#push(next);
    }
    this.#check();
  }
}
