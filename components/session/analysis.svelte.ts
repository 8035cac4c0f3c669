/** The check of the transcript that a page has open: first its scores, then its words. */
import { createContext } from 'svelte';
import { currentSettings, onChoicesChange } from '../../lib/storage/check-settings';
import { chooseGameRules } from '../../lib/storage/house-rules';
import type { CheckSettings } from '../../lib/storage/stamp';
import type { AskAnalyser } from '../../lib/workers/start-analyser';
import type { HouseRules } from '../../lib/formats/rules-file';
import type { Transcript } from '../../lib/record/transcript';
import type { CheckedGame } from '../../lib/review/checked-game';
import { reasonOf } from '../ui/actions.svelte';

export interface GameVersion {
  transcript: Transcript;
  /** The game is known to be over, whether or not it has an ending. */
  isOver: boolean;
}

export class Analysis {
  /** While `isChecking`, this is the game as it was before the latest edits. */
  game = $state.raw<CheckedGame>();
  /** The choices that `game` was checked with, once that is complete and the game is over. */
  finishedWith = $state.raw<CheckSettings>();
  isChecking = $state(false);
  /** A game still in play gets no help. */
  isInPlay = $state(false);
  problem = $state<string>();
  bingoProblem = $state<string>();
  preferredList = $state<string>();
  /** The user's choice for this game, if any. */
  chosenRules = $state.raw<HouseRules>();

  #ask: AskAnalyser;
  /** Told each time a check finds the game to be over. */
  #onover: () => void;
  #wanted?: GameVersion;
  #id = '';
  #queue = Promise.resolve();

  constructor(ask: AskAnalyser, onover: () => void) {
    this.#onover = onover;
    this.#ask = ask;
    onChoicesChange(() => this.#wanted && this.check(this.#id, { ...this.#wanted }));
  }

  /** Checks run one at a time, and those that an edit has overtaken are skipped. */
  check(id: string, version: GameVersion): void {
    this.#id = id;
    this.#wanted = version;
    this.isChecking = true;
    this.problem = this.bingoProblem = this.finishedWith = undefined;
    this.#queue = this.#queue.then(() => this.#run(version));
  }

  /** With none, they are automatic again. Every page that shows the game checks it anew. */
  chooseRules(house?: HouseRules): void {
    chooseGameRules(this.#id, house).catch((error) => {
      this.problem = `The choice of rules could not be kept: ${reasonOf(error)}`;
    });
  }

  clear(): void {
    this.game = this.finishedWith = this.problem = this.#wanted = undefined;
    this.isChecking = this.isInPlay = false;
  }

  async #run(version: GameVersion): Promise<void> {
    const isWanted = (): boolean => this.#wanted === version;
    if (!isWanted()) return;
    try {
      const [id, settings] = [this.#id, await currentSettings()];
      const audited = await this.#ask((analyser) =>
        analyser.check(version.transcript, id, settings),
      );
      if (!isWanted()) return;
      this.game = audited;
      this.preferredList = settings.list;
      this.chosenRules = settings.gameRules?.get(id);
      this.isChecking = false;
      this.isInPlay = !version.isOver && !audited.verdict.finished;
      if (this.isInPlay) return;
      this.#onover();
      const game = await this.#ask((analyser) => analyser.addWords(audited, settings));
      if (!isWanted()) return;
      // The same turns, so that a placement being tried stays on the board.
      this.game = { ...game, turns: audited.turns };
      this.finishedWith = settings;
    } catch (error) {
      if (!isWanted()) return;
      if (this.isChecking) this.problem = `The game could not be checked: ${reasonOf(error)}`;
      else this.bingoProblem = reasonOf(error);
      this.isChecking = false;
    }
  }
}

/** The page's analysis, for controls deep in a view. */
export const [getAnalysis, setAnalysis] = createContext<Analysis>();
