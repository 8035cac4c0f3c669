/** The deepening of many games. Every page shows it, and one of them runs it, whichever view is on show. */
import { untrack } from 'svelte';
import { onChange } from '../../lib/storage/database';
import {
  changeDeepening,
  loadDeepening,
  type DeepeningNote,
  type DeepeningScope,
} from '../../lib/storage/deepening-note';
import { deepenLibrary } from '../../lib/workers/engine/deepen-library';
import { reasonOf } from '../ui/actions.svelte';

/** Held by the page that runs it. Another takes over when that one closes. */
const LOCK = 'deepening';

class LibraryDeepening {
  note = $state.raw<DeepeningNote>();

  readonly #runningId = $derived(this.note?.status === 'running' ? this.note.id : undefined);
  /** Other word lists or rules make other games provisional. */
  #choices = $state(0);

  /** Call it as a page starts. It goes on with whatever was left running. */
  follow(): void {
    $effect(() => {
      const read = (): void =>
        void loadDeepening().then((note) => (this.note = note), console.warn);
      read();
      const stops = [onChange(read, 'deepening'), onChange(() => this.#choices++, 'choices')];
      return () => stops.forEach((stop) => stop());
    });
    $effect(() => {
      void this.#choices;
      if (!this.#runningId) return;
      const controller = new AbortController();
      untrack(() => this.note && void this.#run(this.note, controller.signal));
      return () => controller.abort();
    });
  }

  /** Takes the place of any other, whose results stay. */
  start(scope: DeepeningScope): void {
    const id = crypto.randomUUID();
    this.#change(() => ({ id, scope, status: 'running' }));
  }

  setPaused(isPaused: boolean): void {
    const status = isPaused ? 'paused' : 'running';
    this.#change((note) => note && { ...note, status, problem: undefined });
  }

  end(): void {
    this.#change(() => undefined);
  }

  async #run({ id, scope }: DeepeningNote, signal: AbortSignal): Promise<void> {
    const update = (news: Partial<DeepeningNote>): void => {
      if (!signal.aborted) this.#change((note) => (note?.id === id ? { ...note, ...news } : note));
    };
    await navigator.locks
      .request(LOCK, { signal }, () =>
        deepenLibrary(scope, signal, (progress) => update({ progress })),
      )
      .then(
        () => update({ status: 'finished' }),
        (error) => update({ status: 'paused', problem: reasonOf(error) }),
      );
  }

  /** A disk too full for the note has no room for results either. */
  #change(changed: Parameters<typeof changeDeepening>[0]): void {
    this.note = changed(this.note);
    changeDeepening(changed).catch((error) => {
      if (this.note?.status !== 'running') return;
      this.note = { ...this.note, status: 'paused', problem: reasonOf(error) };
    });
  }
}

export const libraryDeepening = new LibraryDeepening();
