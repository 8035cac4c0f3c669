/** What the board shows: a turn of the game or of a variation, and any moves shown in its place. */
import { isOver } from '../../lib/game/ending';
import { readWritten } from '../../lib/game/entry';
import { passWith, rackBefore, type Move } from '../../lib/game/move';
import { rackOf, withMoversRack, withTrackedRack, type Position } from '../../lib/game/position';
import type { GameNode } from '../../lib/game/tree';
import type { CheckedGame } from '../../lib/review/checked-game';
import type { TurnGrade } from '../../lib/review/grading/graded-moves';
import { variationsOf, type Spot } from '../../lib/review/study';
import type { Coordinate } from '../../lib/rules/coordinate';
import { openingStep } from './steps';

export type StudyNode = GameNode<TurnGrade>;

/** A word as it is written down, which may not fit the board. */
export interface Preview {
  position: Coordinate;
  word: string;
}

/** The engine's moves from the position before the turn, on the board as far as the one `at`. */
export interface ShownLine {
  moves: Move[];
  at: number;
}

/** A turn in the tree. One that has no move yet is open, and waits for the user's. */
export interface TurnInView {
  /** Which line to take at each fork, from the recorded turn that the first replaces. */
  branch: number[];
  /** The node from which it is played, and the one before that. */
  fork: StudyNode;
  before?: StudyNode;
  made?: StudyNode;
  /** The user's lines from the fork. */
  lines: StudyNode[];
}

export class Cursor {
  readonly #line: () => StudyNode[] | undefined;
  readonly #game: () => CheckedGame | undefined;
  /** May lie past the end, while the check of a new turn is on its way. */
  #target = $state<number>();
  #branch = $state.raw<readonly number[]>([]);
  /** Where it stands until the user moves it. Later checks of the game leave it there. */
  #opening?: number;

  /** A node for the start and one for each recorded turn. A position that was set up has no turns. */
  readonly line = $derived.by(() => this.#line());
  readonly #turns = $derived.by(() => this.#game()?.turns);
  readonly lastStep = $derived((this.line?.length ?? 1) - 1);

  /** Absent until it is known where the review should open. */
  readonly chosenStep = $derived.by(() => {
    const game = this.#game();
    return this.#target ?? (this.#opening ??= game && openingStep(game));
  });
  /** 0 is the start, and `turn + 1` is a turn or what is tried in its place. */
  readonly step = $derived(
    this.#branch.length > 0
      ? Math.max(1, Math.min(this.chosenStep ?? 0, this.lastStep + 1))
      : Math.min(this.chosenStep ?? Infinity, this.lastStep),
  );
  // None outlives the check that it was chosen for.
  preview = $derived.by((): Preview | undefined => void this.#turns);
  shown = $derived.by((): ShownLine | undefined => void this.#turns);
  isPicking = $derived.by((): boolean => Boolean(void this.#turns));
  across = $state(true);

  readonly turn = $derived.by((): TurnInView | undefined => {
    const { line, step } = this;
    if (!line) return undefined;
    const from = Math.max(0, step - 1);
    const made = step > 0 ? line[step] : undefined;
    let turn: TurnInView = { branch: [], fork: line[from], made, lines: variationsOf(line, from) };
    for (const index of this.#branch) {
      if (turn.branch.length > 0) {
        if (!turn.made?.move) break;
        turn = { ...turn, before: turn.fork, fork: turn.made, lines: turn.made.children };
      }
      const branch = [...turn.branch, Math.min(index, turn.lines.length)];
      turn = { ...turn, branch, made: turn.lines[index] };
    }
    return turn;
  });
  readonly branch = $derived(this.turn?.branch ?? []);
  readonly isRecorded = $derived(this.branch.length === 0 && this.step > 0);
  readonly isOpen = $derived(!this.turn?.made && (this.step > 0 || this.lastStep === 0));
  /** As the game numbers its turns. */
  readonly number = $derived(Math.max(1, this.step) + Math.max(0, this.branch.length - 1));
  /** Changes only when the cursor goes to another turn. */
  readonly key = $derived([this.step, ...this.branch].join('.'));
  readonly forkSpot: Spot = $derived([Math.max(0, this.step - 1), ...this.branch.slice(0, -1)]);

  /** The position before the turn, with every rack that the variation has dealt. */
  readonly dealt = $derived.by((): Position | undefined => {
    if (!this.turn) return undefined;
    const { fork, made } = this.turn;
    const rack = this.isOpen
      ? fork.chosenRack
      : !this.isRecorded && made?.move && rackBefore(made.move);
    return (rack && withMoversRack(fork.position, rack)) || fork.position;
  });

  /** The same, as the mover sees it. */
  readonly faced = $derived.by((): Position | undefined => {
    const { dealt, branch } = this;
    if (!dealt || this.isRecorded) return dealt;
    const isSeen = (player: number): boolean => player === dealt.player || branch.length < 2;
    const racks = dealt.racks.map((rack, player) => (isSeen(player) ? rack : []));
    return withTrackedRack({ ...dealt, racks });
  });

  /** The moves on the board in place of the turn. A word that does not fit lays nothing. */
  readonly tried = $derived.by((): Move[] => {
    const { shown, preview, faced } = this;
    if (shown) return shown.moves.slice(0, shown.at + 1);
    if (!preview || !faced) return [];
    return [readWritten(faced, preview.position, preview.word) ?? passWith(rackOf(faced))];
  });

  readonly #isInLine = $derived((this.shown?.moves.length ?? 0) > 1);
  readonly canGoBack = $derived(this.#isInLine || this.step > 0);
  readonly canGoOn = $derived.by(() => {
    const { shown, turn } = this;
    if (shown && this.#isInLine) return shown.at < shown.moves.length - 1;
    if (this.branch.length > 0) return !!turn?.made?.move && !isOver(turn.made.position);
    return this.step < this.lastStep || (this.lastStep === 0 && !!turn?.lines.length);
  });

  constructor(
    line: () => StudyNode[] | undefined,
    game: () => CheckedGame | undefined = () => undefined,
    step?: number,
  ) {
    this.#line = line;
    this.#game = game;
    this.#target = step;
  }

  goTo = (step: number, branch: readonly number[] = []): void => {
    this.#target = Math.max(0, step);
    this.#branch = branch;
    this.explore(undefined);
  };

  /** Along the engine's line if one is on the board, or else along the game or the variation. */
  stepBy(by: -1 | 1): void {
    const { shown, step, branch } = this;
    if (!(by < 0 ? this.canGoBack : this.canGoOn)) this.explore(this.#isInLine ? shown : undefined);
    else if (shown && this.#isInLine) {
      this.explore(shown.at + by < 0 ? undefined : { ...shown, at: shown.at + by });
    } else if (by < 0) this.goTo(branch.length > 1 ? step : step - 1, branch.slice(0, -1));
    else if (branch.length > 0 || this.lastStep === 0) this.goTo(step, [...branch, 0]);
    else this.goTo(step + 1);
  }

  goToEnd = (): void => {
    if (!this.#isInLine && this.branch.length === 0 && this.lastStep > 0) this.goTo(this.lastStep);
    while (this.canGoOn) this.stepBy(1);
  };

  show = (preview?: Preview): void => {
    this.preview = preview;
    this.shown = undefined;
  };

  explore(shown?: ShownLine): void {
    this.shown = shown;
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

  /** Up and down keep scrolling the page, except in the chart and the move list. */
  onkeydown = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    const isIn = (selector: string): boolean =>
      target instanceof Element && !!target.closest(selector);
    const isElsewhere = defaultPrevented || isIn('input, textarea, select, dialog, [popover]');
    if (altKey || ctrlKey || metaKey || shiftKey || isElsewhere) return;
    const [back, on] = [(): void => this.stepBy(-1), (): void => this.stepBy(1)];
    const isShowing = this.preview || this.shown || this.isPicking;
    const actions: Record<string, () => void> = {
      ArrowLeft: back,
      ArrowRight: on,
      Home: () => this.goTo(0),
      End: this.goToEnd,
      ...(isShowing && { Escape: () => this.explore(undefined) }),
      ...(isIn('[data-moves]') && { ArrowUp: back, ArrowDown: on }),
      ...(isIn('[role="slider"]') && { ArrowUp: on, ArrowDown: back }),
    };
    if (!actions[key]) return;
    event.preventDefault();
    actions[key]();
  };
}
