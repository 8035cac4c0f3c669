/** An open game with its edits. From the first edit on, it is saved as a draft. */
import { followDraft, saveDraft } from '../../lib/browser/drafts';
import type { GameSource } from '../../lib/browser/game-source';
import { replaceEvent } from '../../lib/record/edit-transcript';
import type { GameVersion } from '../review/analysis.svelte';
import type { Preview } from '../review/cursor.svelte';
import { reasonOf } from './reason';

export class Editing {
  readonly source?: GameSource;
  draftId = $state<string>();
  saveProblem = $state<string>();

  #versions = $state.raw<GameVersion[]>([]);
  #at = $state(0);
  #onchange: () => void;
  #unfollow?: () => void;

  readonly version = $derived(this.#versions[this.#at]);
  readonly transcript = $derived(this.version.transcript);
  readonly canUndo = $derived(this.#at > 0);
  readonly canRedo = $derived(this.#at < this.#versions.length - 1);

  constructor(start: GameVersion & { source?: GameSource; id?: string }, onchange: () => void) {
    this.source = start.source;
    this.#versions = [{ transcript: start.transcript, isOver: start.isOver }];
    this.#onchange = onchange;
    if (start.id) this.#follow(start.id);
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
    this.#unfollow?.();
  }

  #push(version: GameVersion): void {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), version];
    this.#at++;
  }

  /** Another page's edits arrive as steps that can be undone, so neither page works on a stale copy. */
  #follow(id: string): string {
    this.#unfollow = followDraft(id, ({ transcript, isOver }) => {
      this.#push({ transcript, isOver });
      this.#onchange();
    });
    return (this.draftId = id);
  }

  #save(): void {
    const id = this.draftId ?? this.#follow(crypto.randomUUID());
    saveDraft({ ...this.version, id, source: this.source, savedAt: Date.now() }).then(
      () => (this.saveProblem = undefined),
      (error) => (this.saveProblem = reasonOf(error)),
    );
    this.#onchange();
  }
}
