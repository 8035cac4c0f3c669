/** The candidates at the turn in view and the grade of its move: from the review, or else from a trial. */
import type { LastTurn } from '../../lib/engine/simulation/inference';
import { isSameMove, leaveAfter, rackBefore, usedBy, type Move } from '../../lib/game/move';
import { rackOf } from '../../lib/game/position';
import { rankedRows, triedRows, type RankedRow } from '../../lib/report/grade-rows';
import { methodOf } from '../../lib/report/grade-text';
import type { TurnGrade } from '../../lib/review/grading/graded-moves';
import { gradeFrom } from '../../lib/review/grading/grader';
import type { Method, Ratings } from '../../lib/review/grading/ratings';
import { isRackKnown } from '../../lib/review/grading/solve-turn';
import type { TrialSubject } from '../../lib/workers/engine/deep-looks';
import type { Looking } from '../session/evaluations.svelte';
import { Trial } from './trial.svelte';
import type { Workbench } from './workbench.svelte';

/** The candidates at a turn. `turn` says how they were rated. */
export interface Field {
  turn: TurnGrade;
  method: Method;
  rows: RankedRow[];
  looking?: Looking;
}

const markTried = (rows: RankedRow[], tried: Move[]): RankedRow[] =>
  rows.map((row) => ({ ...row, isTried: tried.some((move) => isSameMove(move, row.move)) }));

export class Weighing {
  readonly trial: Trial;
  readonly #bench: Workbench;

  /** The recorded move and the user's, as far as they come from the rack in view. */
  readonly #own = $derived.by(() => {
    const { turn, line, step, branch } = this.#bench.cursor;
    const rack = rackOf(this.#bench.position).toSorted((a, b) => a - b);
    const isFromRack = (move?: Move): move is Move =>
      !!move && String(rackBefore(move)) === String(rack);
    const recorded = step > 0 && branch.length < 2 ? line?.[step]?.move : undefined;
    // A rack that the user fills in may hold its tiles too.
    const played = recorded && { ...recorded, leave: leaveAfter(rack, usedBy(recorded)) };
    return {
      played: isFromRack(played) ? played : undefined,
      isRecordsRack: isFromRack(recorded),
      tried: (turn?.lines ?? []).map(({ move }) => move).filter(isFromRack),
    };
  });

  /** The recorded turn's grade, where it has rated all of the user's moves too. */
  readonly #reviewed = $derived.by((): TurnGrade | undefined => {
    const { line, step, isRecorded } = this.#bench.cursor;
    const { isRecordsRack, tried } = this.#own;
    const turn = line?.[step]?.evaluation;
    if (isRecorded && tried.length === 0) return turn;
    if (!isRecordsRack || turn?.status !== 'graded') return undefined;
    const isRated = (move: Move): boolean => turn.best.some((it) => isSameMove(it.move, move));
    return tried.every(isRated) ? turn : undefined;
  });

  readonly #subject = $derived.by((): TrialSubject | undefined => {
    const { position, cursor, source } = this.#bench;
    const { id, list } = source;
    const { played, tried } = this.#own;
    if (!list || !this.#bench.canTry || !isRackKnown(position) || this.#reviewed) return undefined;
    if (cursor.isRecorded && tried.length === 0) return undefined;
    const others = tried.filter((move) => !played || !isSameMove(move, played));
    const moves = played ? [played, ...others] : others;
    return { id, list, position, tried: moves, lastTurn: this.#lastTurn() };
  });

  readonly #ratings = $derived.by((): Ratings | undefined => {
    const turn = this.#reviewed;
    if (turn?.status !== 'graded') return this.#subject && this.trial.result?.ratings;
    return { method: turn.method, moves: turn.best, isEstimate: turn.isEstimate };
  });

  readonly field = $derived.by((): Field | undefined => {
    const { position, cursor, source } = this.#bench;
    const { played, tried } = this.#own;
    const ratings = !this.#reviewed && this.#ratings;
    if (ratings) {
      const turn = gradeFrom(position, ratings, ratings.moves[0]?.move);
      const rows = markTried(triedRows(ratings, played, tried), tried);
      return { turn, method: ratings.method, rows, looking: this.trial.looking };
    }
    // Until a trial has a result, the review's stands in for it.
    const turn = this.#reviewed ?? cursor.turn?.made?.evaluation;
    const ranking = source.recorded?.ranking;
    if (!turn || !ranking) return undefined;
    const looking = this.#reviewed && source.lookingAt?.();
    const rows = markTried(rankedRows(turn), tried);
    return { turn, method: methodOf(turn, ranking), rows, looking };
  });

  /** Of the move made here, or else of the recorded one, which keeps its review's grade if it has one. */
  readonly grade = $derived.by((): TurnGrade | undefined => {
    const { move, evaluation } = this.#bench.cursor.turn?.made ?? {};
    if (this.#bench.cursor.isRecorded) return evaluation;
    const graded = move ?? this.#own.played;
    return this.#ratings && graded && gradeFrom(this.#bench.position, this.#ratings, graded);
  });

  /** The recorded move, where a variation or an open turn has another rack than the game gives. */
  readonly playedFromOtherRack = $derived.by(() => {
    const { line, step, branch } = this.#bench.cursor;
    const isOther = branch.length === 1 && !this.#own.isRecordsRack;
    return isOther ? line?.[step]?.move : undefined;
  });

  /** Call it as a component starts. */
  constructor(bench: Workbench) {
    this.#bench = bench;
    this.trial = new Trial(() => this.#subject);
  }

  /** Whether it is the recorded move, from the recorded rack. */
  isRecorded(move: Move): boolean {
    const { played, isRecordsRack } = this.#own;
    return isRecordsRack && !!played && isSameMove(move, played);
  }

  /** After a deep look, unless that is stopped. Absent if the turn in view changes meanwhile. */
  async settled(): Promise<Ratings | undefined> {
    return this.#reviewed ? this.#ratings : (await this.trial.settle())?.ratings;
  }

  #lastTurn(): LastTurn | undefined {
    const { before, fork } = this.#bench.cursor.turn ?? {};
    if (!before) return this.#bench.source.recorded?.lastTurn;
    const move = fork?.move;
    return move && move.kind !== 'pass' ? { position: before.position, move } : undefined;
  }
}
