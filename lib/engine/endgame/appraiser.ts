/** Gives each move of a position an estimate of its value and, where it can, a proved ceiling. */
import { BLANK_FLAG, rackTileOf } from '../../rules/tiles';
import type { GameState } from './game-state';
import { MoveList } from './move-list';
import { UNBOUNDED } from './table';
import { NO_THREAT, Threats } from './threats';

const NO_MOVE = -1;

export class AppraisedMoves extends MoveList {
  readonly estimates: number[] = [];
  /** `UNBOUNDED` where nothing is proved. For a move that ends the game, its exact value. */
  readonly ceilings: number[] = [];
  /** The search tries the highest first. */
  readonly ranks: number[] = [];
}

export class Appraiser {
  private readonly threats: Threats;
  /** By rack tile. Adding up a move's weights numbers the part of the rack that it uses. */
  private readonly weights = new Int32Array(BLANK_FLAG);
  private readonly parts: number[] = [];
  /** For each part of the rack, its best play, and its best elsewhere on the board. */
  private readonly bestOfPart: Int32Array;
  private readonly secondOfPart: Int32Array;
  private readonly values: Int32Array;

  constructor(private readonly state: GameState) {
    this.threats = new Threats(state);
    this.values = state.generator.board.values;
    this.bestOfPart = new Int32Array(2 ** state.rules.rackSize);
    this.secondOfPart = new Int32Array(2 ** state.rules.rackSize);
  }

  appraise(moves: AppraisedMoves): void {
    const { state, threats } = this;
    const { outFactor } = state;
    const wholeRack = this.groupByPart(moves);
    const ownValue = state.rackValue(state.own);
    const otherValue = state.rackValue(state.other);
    threats.find();
    for (let move = 0; move < moves.count; move++) {
      const score = moves.score(move);
      const ending = state.endingAfter(moves.tileCount(move));
      if (ending !== undefined) {
        moves.estimates[move] = moves.ceilings[move] = score + ending;
        continue;
      }
      const kept = ownValue - this.faceValue(moves, move);
      const reply = threats.bestAfter(moves, move);
      const lead = score - (reply === NO_THREAT ? 0 : threats.plays.score(reply));
      const replyTiles = reply === NO_THREAT ? 0 : threats.plays.tileCount(reply);
      if (replyTiles === state.other.length) {
        moves.estimates[move] = moves.ceilings[move] = lead - outFactor * kept;
        continue;
      }
      const otherKept = otherValue - (replyTiles && this.faceValue(threats.plays, reply));
      const wayOut = this.playAfter(moves, move, wholeRack - this.parts[move]);
      moves.ceilings[move] = UNBOUNDED;
      moves.estimates[move] =
        wayOut === NO_MOVE
          ? lead + outFactor * ((otherKept >> 1) - kept)
          : lead + moves.score(wayOut) + outFactor * otherKept;
    }
  }

  /** Returns the number of the whole rack. */
  private groupByPart(moves: MoveList): number {
    const { weights, bestOfPart, secondOfPart } = this;
    const { own } = this.state;
    let partCount = 1;
    for (const tile of own) weights[tile] = 0;
    for (const tile of own) {
      if (weights[tile] !== 0) continue;
      const weight = (weights[tile] = partCount);
      for (const each of own) if (each === tile) partCount += weight;
    }
    bestOfPart.fill(NO_MOVE, 0, partCount);
    secondOfPart.fill(NO_MOVE, 0, partCount);
    for (let move = 0; move < moves.count; move++) {
      let part = 0;
      for (let index = moves.tileCount(move) - 1; index >= 0; index--) {
        part += weights[rackTileOf(moves.tile(move, index))];
      }
      this.parts[move] = part;
      const best = bestOfPart[part];
      if (outscores(moves, move, best)) {
        if (best !== NO_MOVE && !this.areClose(moves, move, best)) secondOfPart[part] = best;
        bestOfPart[part] = move;
      } else if (outscores(moves, move, secondOfPart[part]) && !this.areClose(moves, move, best)) {
        secondOfPart[part] = move;
      }
    }
    return partCount - 1;
  }

  /** A play of the given part of the rack that `move` probably leaves open. */
  private playAfter(moves: MoveList, move: number, part: number): number {
    const best = this.bestOfPart[part];
    if (best === NO_MOVE || !this.areClose(moves, move, best)) return best;
    const second = this.secondOfPart[part];
    return second === NO_MOVE || this.areClose(moves, move, second) ? NO_MOVE : second;
  }

  /** Whether the tiles that two moves place overlap or touch. */
  private areClose(moves: MoveList, one: number, two: number): boolean {
    const { size } = this.state.rules.layout;
    if (moves.tileCount(one) === 0 || moves.tileCount(two) === 0) return false;
    const oneFirst = moves.square(one, 0);
    const twoFirst = moves.square(two, 0);
    const oneLast = moves.square(one, moves.tileCount(one) - 1);
    const twoLast = moves.square(two, moves.tileCount(two) - 1);
    const rowGap = Math.max(
      ((oneFirst / size) | 0) - ((twoLast / size) | 0),
      ((twoFirst / size) | 0) - ((oneLast / size) | 0),
      0,
    );
    if (rowGap > 1) return false;
    const columnGap = Math.max(
      (oneFirst % size) - (twoLast % size),
      (twoFirst % size) - (oneLast % size),
      0,
    );
    return rowGap + columnGap <= 1;
  }

  private faceValue(moves: MoveList, move: number): number {
    let sum = 0;
    for (let index = moves.tileCount(move) - 1; index >= 0; index--) {
      sum += this.values[moves.tile(move, index)];
    }
    return sum;
  }
}

const outscores = (moves: MoveList, move: number, rival: number): boolean =>
  rival === NO_MOVE || moves.score(move) > moves.score(rival);
