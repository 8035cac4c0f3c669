/** One go at one puzzle: its hints, the answers tried, and how it ended. */
import { passWith, type Move } from '../../lib/game/move';
import { rackOf } from '../../lib/game/position';
import { describeLayingFault } from '../../lib/report/board-text';
import { describeRuling, hintsFor, type Hint } from '../../lib/report/practice-text';
import { isFailure } from '../../lib/review/practice/judge';
import type { Puzzle } from '../../lib/review/practice/puzzle';
import type { Card, Outcome } from '../../lib/review/practice/schedule';
import type { SetPuzzle } from '../../lib/workers/engine/deck';
import { Tray } from '../board/tray.svelte';
import { reasonOf } from '../ui/actions.svelte';
import type { Tone } from '../ui/icons';

export class Attempt {
  readonly #set: SetPuzzle;
  readonly #record: (outcome: Outcome) => Card;
  readonly #allHints: Hint[];

  readonly puzzle: Puzzle;
  readonly tray: Tray;
  hints = $state.raw<Hint[]>([]);
  feedback = $state.raw<{ tone: Tone; title: string; text: string }>();
  isJudging = $state(false);
  isOver = $state(false);
  /** The user's move, once it has solved the puzzle. */
  found = $state.raw<Move>();
  /** Set by the first answer that counts, so that a reload cannot undo a failure. */
  card = $state.raw<Card>();

  constructor(set: SetPuzzle, record: (outcome: Outcome) => Card) {
    this.#set = set;
    this.#record = record;
    this.#allHints = hintsFor(set.puzzle);
    this.puzzle = set.puzzle;
    this.tray = new Tray(set.puzzle.position);
  }

  get hasHint(): boolean {
    return this.hints.length < this.#allHints.length;
  }

  hint = (): void => {
    this.hints = this.#allHints.slice(0, this.hints.length + 1);
  };

  reveal = (): void => {
    this.card ??= this.#record('failed');
    this.feedback = undefined;
    this.isOver = true;
  };

  pass = (): void => void this.#judge(passWith(rackOf(this.puzzle.position)));

  submit = (): void => {
    const { exchanging, laid, move } = this.tray;
    if (move) void this.#judge(move);
    else if (exchanging) this.#refuse('Choose the tiles to exchange first.');
    else if (!laid.play) this.#refuse(describeLayingFault(laid.fault, this.puzzle.position.rules));
  };

  #refuse(text: string): void {
    this.feedback = { tone: 'unsure', title: 'Not a legal move', text };
  }

  async #judge(move: Move): Promise<void> {
    if (this.isJudging) return;
    this.isJudging = true;
    this.feedback = undefined;
    try {
      const ruling = await this.#set.judge(move);
      if (this.isOver) return;
      let tone: Tone = 'unsure';
      if (ruling.kind === 'solved') {
        this.card ??= this.#record(this.hints.length > 0 ? 'helped' : 'solved');
        [tone, this.found, this.isOver] = ['good', ruling.move, true];
      } else if (isFailure(ruling)) {
        this.card ??= this.#record('failed');
        tone = 'bad';
      }
      this.feedback = { tone, ...describeRuling(ruling, this.puzzle) };
    } catch (error) {
      this.feedback = { tone: 'bad', title: 'The move was not judged', text: reasonOf(error) };
    } finally {
      this.isJudging = false;
    }
  }
}
