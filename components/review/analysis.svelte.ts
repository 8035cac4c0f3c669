/** The check of the transcript that a page has open: first its scores, then its bingos. */
import { preferredList } from '../../lib/browser/settings';
import type { AskAnalyser } from '../../lib/browser/start-analyser';
import type { BuiltInListName } from '../../lib/lexicon/built-in';
import type { Transcript } from '../../lib/record/transcript';
import type { CheckedGame } from '../../lib/review/checked-game';
import { reasonOf } from '../app/reason';

export interface GameVersion {
  transcript: Transcript;
  /** The game is known to be over, whether or not it has an ending. */
  isOver: boolean;
}

export class Analysis {
  /** While `isChecking`, this is the game as it was before the latest edits. */
  game = $state.raw<CheckedGame>();
  isChecking = $state(false);
  /** A game still in play gets no help. */
  isInPlay = $state(false);
  problem = $state<string>();
  bingoProblem = $state<string>();
  preferredList = $state<BuiltInListName>(preferredList.fallback);

  #ask: AskAnalyser;
  /** Told each time a check finds the game to be over. */
  #onover: () => void;
  #wanted?: GameVersion;
  #queue = Promise.resolve();

  constructor(ask: AskAnalyser, onover: () => void) {
    this.#onover = onover;
    this.#ask = ask;
    preferredList.watch(() => this.#wanted && this.check({ ...this.#wanted }));
  }

  /** Checks run one at a time, and those that an edit has overtaken are skipped. */
  check(version: GameVersion): void {
    this.#wanted = version;
    this.isChecking = true;
    this.problem = this.bingoProblem = undefined;
    this.#queue = this.#queue.then(() => this.#run(version));
  }

  clear(): void {
    this.game = this.problem = this.#wanted = undefined;
    this.isChecking = this.isInPlay = false;
  }

  async #run(version: GameVersion): Promise<void> {
    const isWanted = (): boolean => this.#wanted === version;
    if (!isWanted()) return;
    try {
      const list = (this.preferredList = await preferredList.getValue());
      const audited = await this.#ask((analyser) => analyser.check(version.transcript, list));
      if (!isWanted()) return;
      this.game = audited;
      this.isChecking = false;
      this.isInPlay = !version.isOver && !audited.verdict.finished;
      if (this.isInPlay) return;
      this.#onover();
      const game = await this.#ask((analyser) => analyser.addBingos(audited, list));
      // The same turns, so that a placement being tried stays on the board.
      if (isWanted()) this.game = { ...game, turns: audited.turns };
    } catch (error) {
      if (!isWanted()) return;
      if (this.isChecking) this.problem = `The game could not be checked: ${reasonOf(error)}`;
      else this.bingoProblem = reasonOf(error);
      this.isChecking = false;
    }
  }
}
