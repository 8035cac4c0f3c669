/** The versions of something that is being edited, for undo and redo. */
export class History<Version> {
  #versions = $state.raw<Version[]>([]);
  #at = $state(0);

  readonly now = $derived(this.#versions[this.#at]);
  readonly canUndo = $derived(this.#at > 0);
  readonly canRedo = $derived(this.#at < this.#versions.length - 1);

  constructor(first: Version) {
    this.#versions = [first];
  }

  push(version: Version): void {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), version];
    this.#at++;
  }

  /** For a change that goes with the last one, as the keys of one note do. */
  amend(version: Version): void {
    this.#versions = [...this.#versions.slice(0, this.#at), version];
  }

  /** -1 undoes, and 1 redoes. False if there is nothing that way. */
  travel(by: -1 | 1): boolean {
    if (!(by < 0 ? this.canUndo : this.canRedo)) return false;
    this.#at += by;
    return true;
  }
}
