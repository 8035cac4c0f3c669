/** What the board shows: a path in the game's tree, along the main line or into moves tried instead. */
import { readWritten } from '../../lib/game/entry';
import { passWith, type Move } from '../../lib/game/move';
import { rackOf } from '../../lib/game/position';
import { addLine, mainPath, nodeAt, type Path } from '../../lib/game/tree';
import type { CheckedGame } from '../../lib/review/checked-game';
import { mainLine } from '../../lib/review/main-line';
import type { Coordinate } from '../../lib/rules/coordinate';
import { openingStep } from './steps';

/** A word as it is written down, which may not fit the board. */
export interface Preview {
  position: Coordinate;
  word: string;
}

/** Moves from the position before the turn, shown as far as the one `at`. */
export interface Variation {
  moves: Move[];
  at: number;
}

export class Cursor {
  readonly #game: () => CheckedGame | undefined;
  /** May lie past the end, while the check of a new turn is on its way. */
  #target = $state<number>();
  /** Where it stands until the user moves it. Later checks of the game leave it there. */
  #opening?: number;

  readonly #turns = $derived.by(() => this.#game()?.turns);
  readonly #root = $derived.by(() => {
    const game = this.#game();
    return game && mainLine(game)[0];
  });

  /** 0 is the empty board, and `turn + 1` follows a turn or what is tried in its place. */
  readonly step = $derived.by(() => {
    const game = this.#game();
    if (!game) return 0;
    this.#opening ??= openingStep(game);
    return Math.min(this.#target ?? this.#opening, game.turns.length);
  });
  // None outlives the check that it was chosen for.
  preview = $derived.by((): Preview | undefined => void this.#turns);
  variation = $derived.by((): Variation | undefined => void this.#turns);
  isPicking = $derived.by((): boolean => Boolean(void this.#turns));
  across = $state(true);

  readonly #toFork = $derived(mainPath(Math.max(0, this.step - 1)));
  /** The node from which this step's turn was played. Its first child is that turn. */
  readonly fork = $derived(this.#root && nodeAt(this.#root, this.#toFork));

  /** The moves on the board in place of the turn. A word that does not fit lays nothing. */
  readonly tried = $derived.by((): Move[] => {
    const { variation, preview, fork } = this;
    if (variation) return variation.moves.slice(0, variation.at + 1);
    if (!preview || !fork) return [];
    const { position } = fork;
    return [readWritten(position, preview.position, preview.word) ?? passWith(rackOf(position))];
  });

  readonly tree = $derived(this.#root && addLine(this.#root, this.#toFork, this.tried));
  readonly path: Path = $derived(
    this.fork && this.tried.length > 0
      ? [...this.#toFork, this.fork.children.length, ...mainPath(this.tried.length - 1)]
      : mainPath(this.step),
  );

  constructor(game: () => CheckedGame | undefined, step?: number) {
    this.#game = game;
    this.#target = step;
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
    const turn = this.#turns?.[this.step - 1];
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
    const target = isLeaving ? this.step : stepForKey(event, this.step, this.#turns?.length ?? 0);
    if (target === undefined) return;
    event.preventDefault();
    if (variation && variation.moves.length > 1 && /^Arrow(Left|Right)$/.test(event.key)) {
      const at = Math.min(variation.at + target - this.step, variation.moves.length - 1);
      this.explore(at < 0 ? undefined : { ...variation, at });
    } else this.goTo(target);
  };
}

/** Where a key leads. Up and down keep scrolling the page, except in the chart and move list. */
function stepForKey(event: KeyboardEvent, step: number, lastStep: number): number | undefined {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  const isIn = (selector: string): boolean =>
    target instanceof Element && !!target.closest(selector);
  if (altKey || ctrlKey || metaKey || shiftKey || isIn('input, textarea, select')) return undefined;
  const steps: Record<string, number> = {
    ArrowLeft: step - 1,
    ArrowRight: step + 1,
    Home: 0,
    End: lastStep,
    ...(isIn('[data-moves]') && { ArrowUp: step - 1, ArrowDown: step + 1 }),
    ...(isIn('[role="slider"]') && { ArrowUp: step + 1, ArrowDown: step - 1 }),
  };
  return steps[key];
}
