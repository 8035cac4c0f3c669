/**
 * Alpha-beta search that follows every line to the end of the game, but leaves out unlikely moves.
 * The later a move comes in the order, the more of the line's `effort` it takes, and when that runs
 * out only the first move is tried.
 *
 * A value is the mover's gain from here to the end. Beside each value goes whether it is proved:
 * whether, as the bound or exact value that alpha-beta takes it for, no move left out could change it.
 */
import type { Move } from '../../game/move';
import { Appraiser } from './appraiser';
import { MOST_PLIES, type GameState } from './game-state';
import { MoveQueue } from './move-queue';
import { PART_BITS, PLAY_SIZE, WORTH } from './plays';
import { NO_ENTRY, UNBOUNDED, type Table } from './table';

/** Points added to a move's estimate, for the order in which moves are tried. */
const BEST_BEFORE_BONUS = 1 << 20;
const REFUTER_BONUS = 8;
const BONUS_PER_TILE = 3;
const BONUS_PER_WAY_OUT = 6;
/** An estimate this near to `beta` may be enough, and one this far past it probably is. */
const LEEWAY = 5;
const REFUTER_BITS = 12;
const NO_PLAY = -1;
const NODES_PER_CLOCK = 8;

/** The effort that a move takes when so many have been tried before it. */
export const effortAt = (tried: number): number => 32 - Math.clz32(tried);

/** Of moves that are good enough, the one that ends the game soonest is the quickest to prove. */
function rankOf(estimate: number, haste: number, beta: number): number {
  if (estimate < beta - LEEWAY) return estimate + haste;
  const spare = Math.max(0, estimate - beta - LEEWAY);
  return estimate - spare + (spare >> 2) + ((5 * haste) >> 1);
}

const slotOf = (signature: number): number =>
  Math.imul(signature, 0x9e3779b1) >>> (32 - REFUTER_BITS);

export class Search {
  nodes = 0;
  nodeLimit = Infinity;
  deadline = Infinity;
  /** Of the value last returned. */
  proved = false;
  /** A limit was reached, and the value means nothing. */
  stopped = false;
  readonly appraiser: Appraiser;
  /** Where `tryMoves` leaves its choice. */
  private bestPlay = NO_PLAY;
  /** These two are by ply. */
  private readonly queues = Array.from({ length: MOST_PLIES }, () => new MoveQueue());
  private readonly lines: Move[][] = [];
  /** The signatures of moves that have refuted others. */
  private readonly refuters = new Int32Array(1 << REFUTER_BITS);

  constructor(
    private readonly state: GameState,
    private readonly table: Table,
  ) {
    this.appraiser = new Appraiser(state);
  }

  forget(): void {
    this.table.clear();
    this.refuters.fill(0);
  }

  /** After `exactValue`, the moves to the end of the game. */
  get line(): Move[] {
    return this.lines[0];
  }

  /** At `beta` or above, it is only a lower bound, and has no line. */
  exactValue(effort: number, beta = UNBOUNDED): number {
    this.stopped = false;
    return this.value(0, effort, -UNBOUNDED, beta, true);
  }

  /** A lower bound if it reaches `beta`, and otherwise an upper one. This is much the quicker. */
  boundAt(effort: number, beta: number): number {
    this.stopped = false;
    return this.value(0, effort, beta - 1, beta, false);
  }

  /** Off the main line, `beta` is `alpha + 1` and no line is kept. */
  private value(ply: number, effort: number, alpha: number, beta: number, isMain: boolean): number {
    const { state, table } = this;
    const low = state.lowKey();
    const high = state.highKey();
    const known = table.find(low, high);
    if (known !== NO_ENTRY && !isMain) {
      this.proved = true;
      if (table.atLeast(known) >= beta) return table.atLeast(known);
      if (table.atMost(known) <= alpha) return table.atMost(known);
      this.proved = false;
      const guess = table.guess(known, effort, beta);
      if (guess !== UNBOUNDED) return guess;
    }
    const first = this.nodes;
    this.stopped =
      first >= this.nodeLimit ||
      (first % NODES_PER_CLOCK === 0 && performance.now() >= this.deadline);
    if (this.stopped) return 0;
    this.nodes++;

    let value = this.valueOfEnding();
    if (value >= beta) this.proved = true;
    else {
      const bestBefore = known === NO_ENTRY ? 0 : table.move(known);
      value = this.tryMoves(ply, effort, alpha, beta, isMain, value, bestBefore);
      if (this.stopped) return 0;
    }

    const entry = table.claim(low, high, this.nodes - first);
    if (value > alpha) table.setMove(entry, state.plays.signature(this.bestPlay));
    if (!this.proved) table.setGuess(entry, effort, value, value <= alpha);
    else table.prove(entry, value > alpha ? value : -UNBOUNDED, value < beta ? value : UNBOUNDED);
    return value;
  }

  /** The most that the mover gains by ending the game now. */
  private valueOfEnding(): number {
    const { state } = this;
    const { own, plays } = state;
    state.list(own);
    const { data } = plays;
    let out = NO_PLAY;
    for (let play = own.from; play < own.to; play += PLAY_SIZE) {
      const worth = data[play + WORTH];
      if ((worth & PART_BITS) === own.part && (out === NO_PLAY || worth > data[out + WORTH]))
        out = play;
    }
    const byGoingOut = out === NO_PLAY ? -UNBOUNDED : plays.score(out) + state.outBonus();
    const byPassing = state.passBonus() ?? -UNBOUNDED;
    this.bestPlay = byPassing > byGoingOut ? own.from : out;
    return Math.max(byGoingOut, byPassing);
  }

  /** Queues the moves that go on and may beat `alpha`. Returns the most that the others can gain. */
  private queueMoves(ply: number, alpha: number, beta: number, bestBefore: number): number {
    const { state, appraiser } = this;
    const { own, plays } = state;
    const queue = this.queues[ply];
    const from = state.passBonus() === undefined ? own.from : own.from + PLAY_SIZE;
    let most = -UNBOUNDED;
    queue.reset((own.to - from) / PLAY_SIZE);
    if (from === own.to) return most;
    appraiser.begin();
    for (let play = from; play < own.to; play += PLAY_SIZE) {
      const part = plays.part(play);
      if (part === own.part) continue;
      const estimate = appraiser.estimate(play);
      const { ceiling } = appraiser;
      if (ceiling <= alpha) {
        most = Math.max(most, ceiling);
        continue;
      }
      const signature = plays.signature(play);
      const haste = BONUS_PER_TILE * own.rack.sizes[part] + BONUS_PER_WAY_OUT * appraiser.waysOut;
      const rank =
        rankOf(estimate, haste, beta) +
        (signature === bestBefore ? BEST_BEFORE_BONUS : 0) +
        (signature === this.refuters[slotOf(signature)] ? REFUTER_BONUS : 0);
      queue.add(play, rank, ceiling);
    }
    return most;
  }

  /** `best` is the value of ending the game, by `bestPlay`. */
  private tryMoves(
    ply: number,
    effort: number,
    alpha: number,
    beta: number,
    isMain: boolean,
    best: number,
    bestBefore: number,
  ): number {
    const { state, lines } = this;
    const queue = this.queues[ply];
    let { bestPlay } = this;
    if (bestPlay !== NO_PLAY && best > alpha) {
      alpha = best;
      if (isMain) lines[ply] = [state.describe(bestPlay)];
    }
    best = Math.max(best, this.queueMoves(ply, alpha, beta, bestBefore));
    let allProved = true;
    for (let tried = 0; queue.count > 0;) {
      const play = queue.take();
      if (queue.ceiling <= alpha) {
        best = Math.max(best, queue.ceiling);
        continue;
      }
      const effortLeft = effort - effortAt(tried);
      if (effortLeft < 0) {
        allProved = false;
        break;
      }
      const score = state.plays.score(play);
      state.make(play);
      // A later move is first only tested against `alpha`, which is cheaper than finding its value.
      const isOpen = tried++ === 0 && isMain;
      let value = isOpen
        ? alpha + 1
        : score - this.value(ply + 1, effortLeft, score - alpha - 1, score - alpha, false);
      if (isMain && value > alpha && (isOpen || value < beta) && !this.stopped) {
        value = score - this.value(ply + 1, effort, score - beta, score - alpha, true);
      }
      state.takeBack();
      if (this.stopped) return 0;
      allProved &&= this.proved;
      if (value <= best) continue;
      best = value;
      if (value <= alpha) continue;
      alpha = value;
      bestPlay = play;
      if (value >= beta) {
        const signature = state.plays.signature(play);
        this.refuters[slotOf(signature)] = signature;
        // One move is enough to prove a lower bound.
        allProved = this.proved;
        break;
      }
      lines[ply] = [state.describe(play), ...lines[ply + 1]];
    }
    this.proved = allProved;
    this.bestPlay = bestPlay;
    return best;
  }
}
