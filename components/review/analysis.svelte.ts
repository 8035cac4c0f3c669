/** The game that a page has open, from reading it to its bingos. */
import type { GameSource } from '../../lib/browser/game-source';
import { preferredList } from '../../lib/browser/settings';
import { startAnalyser } from '../../lib/browser/start-analyser';
import type { AuditedGame } from '../../lib/audit/audited-game';
import type { BuiltInListName } from '../../lib/lexicon/built-in';
import { describeRefusal } from '../../lib/report/refusal-text';
import type { CheckedGame } from '../../lib/review/checked-game';

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export class Analysis {
  source = $state.raw<GameSource>();
  game = $state.raw<CheckedGame>();
  isReading = $state(false);
  /** Why the latest input could not be checked. The game before it stays open. */
  problem = $state<string>();
  /** Why the open game's bingos could not be looked for. */
  bingoProblem = $state<string>();
  preferredList = $state<BuiltInListName>(preferredList.fallback);

  #ask = startAnalyser();
  #audited?: AuditedGame;
  /** The latest input; answers about earlier ones are dropped. */
  #wanted?: GameSource;

  constructor() {
    preferredList.watch(() => this.#findBingos());
  }

  /** Resolves with whether the game is now on show. Its bingos follow. */
  async open(source: GameSource): Promise<boolean> {
    this.#wanted = source;
    this.isReading = true;
    this.problem = undefined;
    const result = await this.#ask(async (analyser) => analyser.audit(source.content)).catch(
      (error) => ({
        refusal: { code: 'failed', message: reasonOf(error) },
      }),
    );
    if (this.#wanted !== source) return false;
    this.isReading = false;
    if ('refusal' in result) {
      this.problem = describeRefusal(source.name, result.refusal);
      return false;
    }
    this.source = source;
    this.game = this.#audited = result.game;
    void this.#findBingos();
    return true;
  }

  close(): void {
    this.source = this.game = this.problem = this.#audited = this.#wanted = undefined;
    this.isReading = false;
  }

  async #findBingos(): Promise<void> {
    const audited = this.#audited;
    if (!audited) return;
    this.bingoProblem = undefined;
    try {
      const list = (this.preferredList = await preferredList.getValue());
      const game = await this.#ask((analyser) => analyser.addBingos(audited, list));
      if (this.#audited === audited && this.preferredList === list) this.game = game;
    } catch (error) {
      if (this.#audited === audited) this.bingoProblem = reasonOf(error);
    }
  }
}
