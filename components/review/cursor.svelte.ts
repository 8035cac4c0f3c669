/** What the board shows: a step of the game, and perhaps another play in place of that turn's. */
import type { CheckedGame } from '../../lib/review/checked-game';
import type { Position } from '../../lib/rules/position';
import { takeBookmark } from './bookmark';
import { stepForKey } from './steps';

export interface Preview {
  position: Position;
  word: string;
}

export class Cursor {
  readonly #game: () => CheckedGame | undefined;
  /** May lie past the end, while the check of a new turn is on its way. */
  #target = $state(0);

  readonly #turns = $derived.by(() => this.#game()?.turns);

  readonly step = $derived.by(() => Math.min(this.#target, this.#game()?.turns.length ?? 0));
  // Neither outlives the check that it was chosen for.
  preview = $derived.by((): Preview | undefined => void this.#turns);
  isPicking = $derived.by((): boolean => Boolean(void this.#turns));
  across = $state(true);

  constructor(game: () => CheckedGame | undefined, step: number) {
    this.#game = game;
    this.#target = takeBookmark(game()) ?? step;
  }

  goTo = (step: number): void => {
    this.#target = Math.max(0, step);
    this.preview = undefined;
    this.isPicking = false;
  };

  /** Tries this turn's word at a position. */
  pick(position: Position): void {
    const turn = this.#game()?.turns[this.step - 1];
    if (turn?.event.kind !== 'play') return;
    const { word } = turn.event;
    this.across = position.across;
    this.preview = {
      position,
      word: word.includes('.') ? (turn.play?.words[0].text ?? word) : word,
    };
  }

  onkeydown = (event: KeyboardEvent): void => {
    const isLeaving = event.key === 'Escape' && (this.preview || this.isPicking);
    const target = isLeaving
      ? this.step
      : stepForKey(event, this.step, this.#game()?.turns.length ?? 0);
    if (target === undefined) return;
    event.preventDefault();
    this.goTo(target);
  };
}
