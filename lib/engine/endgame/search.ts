/**
 * Alpha-beta search to a given depth. A value is the mover's gain from here to the end. Beside each
 * value goes whether it is proved: whether, as the bound or exact value that alpha-beta takes it
 * for, it rests on no estimate.
 */
import type { Move } from '../../game/move';
import type { PlayList } from '../play-list';
import { AppraisedMoves, Appraiser } from './appraiser';
import type { GameState } from './game-state';
import { NO_ENTRY, UNBOUNDED, type Table } from './table';

/** Points added to a move's estimate, for the order in which moves are tried. */
const BEST_BEFORE_BONUS = 1 << 20;
const KILLER_BONUS = 10;
const BONUS_PER_TILE = 3;

export class Search {
  nodes = 0;
  /** Of the value last returned. */
  proved = false;
  /** The search was cut off, and its value means nothing. */
  stopped = false;
  private mustStop: () => boolean = () => false;
  /** Where `tryMoves` leaves its choice. */
  private bestMove = 0;
  private readonly appraiser: Appraiser;
  /** These three are by ply. A killer is the move that last refuted another at its ply. */
  private readonly moveLists: AppraisedMoves[] = [];
  private readonly lines: Move[][] = [];
  private readonly killers: number[] = [];

  constructor(
    private readonly state: GameState,
    private readonly table: Table,
  ) {
    this.appraiser = new Appraiser(state);
  }

  /**
   * Returns the best line, which reaches the end of the game if it is proved. When stopped, it is
   * the best of the moves that were searched in full, or empty. Depth 1 is never stopped.
   */
  bestLine(depth: number, mustStop: () => boolean): Move[] {
    this.mustStop = mustStop;
    this.stopped = false;
    this.lines[0] = [];
    this.value(0, depth, -UNBOUNDED, UNBOUNDED, true);
    if (this.stopped) this.proved = false;
    return this.lines[0];
  }

  /** Off the main line, `beta` is `alpha + 1` and no line is kept. */
  private value(ply: number, depth: number, alpha: number, beta: number, isMain: boolean): number {
    const { state, table } = this;
    const low = state.key(0);
    const high = state.key(1);
    const known = table.find(low, high);
    if (known !== NO_ENTRY && !isMain) {
      this.proved = true;
      if (table.atLeast(known) >= beta) return table.atLeast(known);
      if (table.atMost(known) <= alpha) return table.atMost(known);
      this.proved = false;
      const guess = table.guess(known, depth, beta);
      if (guess !== undefined) return guess;
    }
    if (ply > 0 && (this.stopped = this.mustStop())) return 0;
    this.nodes++;

    const plays = state.generator.allPlays(state.own);
    let value = this.valueOfGoingOut(plays);
    let bestMove = 0;
    if (value >= beta) this.proved = true;
    else {
      const moves = this.listMoves(ply, plays);
      const bestBefore = known === NO_ENTRY ? 0 : table.move(known);
      value = this.tryMoves(ply, depth, alpha, beta, isMain, bestBefore);
      if (this.stopped) return 0;
      bestMove = moves.signature(this.bestMove);
    }

    const entry = table.claim(low, high, state.own.length + state.other.length);
    if (value > alpha) table.setMove(entry, bestMove);
    if (!this.proved) table.setGuess(entry, depth, value, value <= alpha);
    else table.prove(entry, value > alpha ? value : -UNBOUNDED, value < beta ? value : UNBOUNDED);
    return value;
  }

  private valueOfGoingOut(plays: PlayList): number {
    const { length } = this.state.own;
    let best = -UNBOUNDED;
    for (let play = 0; play < plays.count; play++) {
      if (plays.tilesPlaced(play) === length) best = Math.max(best, plays.score(play));
    }
    return best === -UNBOUNDED ? best : best + (this.state.endingAfter(length) ?? 0);
  }

  private listMoves(ply: number, plays: PlayList): AppraisedMoves {
    const moves = (this.moveLists[ply] ??= new AppraisedMoves(this.state));
    moves.reset(plays.count + 1);
    for (let play = 0; play < plays.count; play++) moves.addPlay(plays, play);
    moves.addPass();
    this.appraiser.appraise(moves);
    return moves;
  }

  private tryMoves(
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    isMain: boolean,
    bestBefore: number,
  ): number {
    const moves = this.moveLists[ply];
    // A forced pass costs no depth. The root's depth is kept, so that depth 1 searches nothing.
    const depthLeft = moves.count === 1 && ply > 0 ? depth : depth - 1;
    let best = -UNBOUNDED;
    let bestMove = 0;
    let allProved = true;
    const queue: number[] = [];
    for (let move = 0; move < moves.count; move++) {
      const ceiling = moves.ceilings[move];
      if (ceiling > alpha) queue.push(move);
      else best = Math.max(best, ceiling);
    }
    const { ranks } = moves;
    for (const move of queue) {
      const signature = moves.signature(move);
      ranks[move] =
        moves.estimates[move] +
        BONUS_PER_TILE * moves.tileCount(move) +
        (signature === bestBefore ? BEST_BEFORE_BONUS : 0) +
        (signature === this.killers[ply] ? KILLER_BONUS : 0);
    }

    for (let tried = 0; tried < queue.length; tried++) {
      if (depthLeft > 0 || tried === 0) bringForward(queue, tried, ranks);
      const move = queue[tried];
      let value = moves.ceilings[move];
      if (isMain) this.lines[ply + 1] = [];
      if (value <= alpha || this.state.endingAfter(moves.tileCount(move)) !== undefined) {
        this.proved = true;
      } else if (depthLeft === 0) {
        value = moves.estimates[move];
        this.proved = false;
      } else {
        value = this.valueOfMove(ply, move, depthLeft, alpha, beta, isMain, tried === 0);
        if (this.stopped) return 0;
      }
      allProved &&= this.proved;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (value <= alpha) continue;
      alpha = value;
      if (isMain) this.lines[ply] = [moves.describe(move), ...this.lines[ply + 1]];
      if (value >= beta) {
        this.killers[ply] = moves.signature(move);
        // One move is enough to prove a lower bound.
        allProved = this.proved;
        break;
      }
    }
    this.proved = allProved;
    this.bestMove = bestMove;
    return best;
  }

  /** A later move is first only tested against `alpha`, which is cheaper than finding its value. */
  private valueOfMove(
    ply: number,
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    isMain: boolean,
    isFirst: boolean,
  ): number {
    const moves = this.moveLists[ply];
    const score = moves.score(move);
    this.state.make(moves.placed(move));
    let value = alpha + 1;
    if (!isMain || !isFirst) {
      value = score - this.value(ply + 1, depth, score - alpha - 1, score - alpha, false);
    }
    if (isMain && value > alpha && value < beta + Number(isFirst) && !this.stopped) {
      value = score - this.value(ply + 1, depth, score - beta, score - alpha, true);
    }
    this.state.takeBack();
    return value;
  }
}

/** The first move often settles a position, so the rest are sorted only when it has not. */
function bringForward(queue: number[], at: number, ranks: number[]): void {
  if (at === 0) {
    let best = 0;
    for (let each = 1; each < queue.length; each++) {
      if (ranks[queue[each]] > ranks[queue[best]]) best = each;
    }
    [queue[0], queue[best]] = [queue[best], queue[0]];
  } else if (at === 1) {
    ranks[queue[0]] = UNBOUNDED;
    queue.sort((one, two) => ranks[two] - ranks[one]);
  }
}
