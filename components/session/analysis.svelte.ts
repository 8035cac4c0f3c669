/** The check of the game that a page has open: first its scores, then, if it is over, its words. */
import type { Transcript } from '../../lib/record/transcript';
import type { CheckedGame } from '../../lib/review/checked-game';
import type { PlayState, StoredGame } from '../../lib/storage/records';
import { opening } from '../../lib/workers/client';
import { reasonOf } from '../ui/actions.svelte';

/** Held by each page whose game is not over. The browser frees it however the page ends. */
const IN_PLAY_LOCK = 'in-play';
const LOOK_MS = 500;

type Subject = Promise<{ record: StoredGame; transcript: Transcript }>;

export class Analysis {
  /** While `isChecking`, this is the game as it was before the latest edits. */
  game = $state.raw<CheckedGame>();
  state = $state<PlayState>();
  /** The check is complete and the game is over, so the engine may look at it. */
  isAnalysable = $state(false);
  isChecking = $state(false);
  problem = $state<string>();
  bingoProblem = $state<string>();

  /** Such a game gets no help. */
  readonly isInPlay = $derived(!!this.state && this.state !== 'over');

  #wanted?: Subject;
  #queue = Promise.resolve();
  #lock?: AbortController;

  /** Checks run one at a time, and those that an edit has overtaken are skipped. */
  check(subject: Subject): void {
    this.#wanted = subject;
    this.isChecking = true;
    this.problem = this.bingoProblem = undefined;
    this.isAnalysable = false;
    this.#queue = this.#queue.then(() => this.#run(subject));
  }

  /** Stands in for the first check of a sheet that has no turns yet. */
  begin(game: CheckedGame): void {
    this.game = game;
    this.#setState('open');
  }

  clear(): void {
    this.game = this.problem = this.#wanted = undefined;
    this.isChecking = this.isAnalysable = false;
    this.#setState(undefined);
  }

  async #run(subject: Subject): Promise<void> {
    const isWanted = (): boolean => this.#wanted === subject;
    try {
      const { record, transcript } = await subject;
      if (!isWanted()) return;
      const scores = await opening.checkScores(record, transcript);
      if (!isWanted()) return;
      this.game = scores.audited;
      this.isChecking = false;
      this.#setState(scores.state);
      const game = await opening.complete(record, scores);
      if (!isWanted()) return;
      // The same turns, so that a placement being tried stays on the board.
      this.game = { ...game, turns: scores.audited.turns };
      this.isAnalysable = !this.isInPlay;
    } catch (error) {
      if (!isWanted()) return;
      if (this.isChecking) this.problem = `The game could not be checked: ${reasonOf(error)}`;
      else this.bingoProblem = reasonOf(error);
      this.isChecking = false;
    }
  }

  #setState(state?: PlayState): void {
    this.state = state;
    if (this.isInPlay === !!this.#lock) return;
    this.#lock?.abort();
    this.#lock = this.isInPlay ? new AbortController() : undefined;
    const signal = this.#lock?.signal;
    if (!signal) return;
    const released = new Promise((end) => signal.addEventListener('abort', end));
    void navigator.locks.request(IN_PLAY_LOCK, { mode: 'shared' }, () => released);
  }
}

/**
 * Whether any page has a game open that is not over, or undefined until that is known. Call it as a
 * component starts.
 */
export function followGamesInPlay(): () => boolean | undefined {
  let isInPlay = $state<boolean>();
  async function look(): Promise<void> {
    const { held = [] } = await navigator.locks.query();
    isInPlay = held.some(({ name }) => name === IN_PLAY_LOCK);
  }
  $effect(() => {
    void look();
    // Nothing announces that a lock has been taken.
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  });
  return () => isInPlay;
}
