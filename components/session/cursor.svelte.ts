/** What the board shows: a step of the game, and perhaps another play in place of that turn's. */
import type { CheckedGame } from '../../lib/review/checked-game';
import type { Move } from '../../lib/game/move';
import type { Coordinate } from '../../lib/rules/coordinate';
import { takeBookmark } from './bookmark';
import { stepForKey } from './steps';

export interface Preview {
  position: Coordinate;
  word: string;
}

/** The engine's moves from the position before the turn, shown as far as the one `at`. */
export interface Variation {
  moves: Move[];
  at: number;
  /** It starts with the move that was really made. */
  isPlayed: boolean;
}

export class Cursor {
  readonly #game: () => CheckedGame | undefined;
  /** May lie past the end, while the check of a new turn is on its way. */
  #target = $state(0);

  readonly #turns = $derived.by(() => this.#game()?.turns);

  readonly step = $derived.by(() => Math.min(this.#target, this.#game()?.turns.length ?? 0));
  // None outlives the check that it was chosen for.
  preview = $derived.by((): Preview | undefined => void this.#turns);
  variation = $derived.by((): Variation | undefined => void this.#turns);
  isPicking = $derived.by((): boolean => Boolean(void this.#turns));
  across = $state(true);

  constructor(game: () => CheckedGame | undefined, step: number) {
    this.#game = game;
    this.#target = takeBookmark(game()) ?? step;
  }

  goTo = (step: number): void => {
    this.#target = Math.max(0, step);
    this.explore(undefined);
  };

  show = (preview?: Preview): void => {
    this.preview = preview;
    this.variation = undefined;
  };

  explore(variation?: Variation): void {
    this.variation = variation;
    this.preview = undefined;
    this.isPicking = false;
  }

  /** Tries this turn's word at a position. */
  pick(position: Coordinate): void {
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
    const { variation } = this;
    const isLeaving = event.key === 'Escape' && (this.preview || variation || this.isPicking);
    const target = isLeaving
      ? this.step
      : stepForKey(event, this.step, this.#game()?.turns.length ?? 0);
    if (target === undefined) return;
    event.preventDefault();
    if (variation && variation.moves.length > 1 && /^Arrow(Left|Right)$/.test(event.key)) {
      const at = Math.min(variation.at + target - this.step, variation.moves.length - 1);
      this.explore(at < 0 ? undefined : { ...variation, at });
    } else this.goTo(target);
  };
}
