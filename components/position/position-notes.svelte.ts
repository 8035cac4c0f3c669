/** The notes and variations on a set-up position: stored at once, with undo. */
import type { Study } from '../../lib/review/study';
import { onChange } from '../../lib/storage/database';
import { isWorthSaving, loadPosition, savePosition } from '../../lib/storage/positions';
import { canonicalText } from '../../lib/storage/versions';
import { History } from '../session/history.svelte';
import { reasonOf } from '../ui/actions.svelte';

export class PositionNotes {
  /** Why they could not be read or stored. */
  problem = $state<string>();

  /** Not the address, which has moved on when a note is saved as its board closes. */
  #cgp: string;
  #history = $state.raw<History<Study>>();
  #saves = 0;

  /** Absent until the library has been read, so that nothing is written over what it holds. */
  readonly study = $derived(this.#history?.now);
  readonly canUndo = $derived(!!this.#history?.canUndo);
  readonly canRedo = $derived(!!this.#history?.canRedo);

  /** Make it as a component starts. */
  constructor(cgp: string) {
    this.#cgp = cgp;
    void this.#follow();
    $effect(() => onChange(() => void this.#follow(), 'positions'));
  }

  /** With `goesOn`, one undo takes back this change and the last. */
  edit = (study: Study, goesOn = false): void => {
    this.#history?.[goesOn ? 'amend' : 'push'](study);
    this.#save();
  };

  travel(by: -1 | 1): void {
    if (this.#history?.travel(by)) this.#save();
  }

  /** The same position, with another word list. */
  rename(cgp: string): void {
    this.#cgp = cgp;
    this.#save();
  }

  retry = (): void => void (this.study ? this.#save() : this.#follow());

  #save(): void {
    if (!this.study) return;
    this.#saves++;
    savePosition({ cgp: this.#cgp, study: this.study, savedAt: Date.now() }).then(
      () => (this.problem = undefined),
      (error) => (this.problem = reasonOf(error)),
    );
  }

  /** Another page's changes arrive as steps that can be undone, so neither works on a stale copy. */
  async #follow(): Promise<void> {
    if (this.study && this.problem) return;
    const saves = this.#saves;
    try {
      const stored = (await loadPosition(this.#cgp))?.study ?? [];
      const history = (this.#history ??= new History(stored));
      const own = isWorthSaving(history.now) ? history.now : [];
      if (saves !== this.#saves) return;
      this.problem = undefined;
      if (canonicalText(stored) !== canonicalText(own)) history.push(stored);
    } catch (error) {
      this.problem = reasonOf(error);
    }
  }
}
