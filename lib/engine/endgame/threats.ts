/**
 * The best plays that the other player has on the board as it stands. Each depends on a few empty
 * squares, and after any move that leaves those empty it is still legal for the same score. So a
 * move that leaves a way out standing has a proved ceiling, without being searched.
 */
import { EMPTY, neighbour } from '../../rules/board';
import type { GameState } from './game-state';
import { MoveList } from './move-list';

/** Each threat has one bit of a 32-bit set. */
const MOST_THREATS = 30;
/** Plays that do not go out prove nothing, and only guide the order of moves. */
const MOST_LESSER_THREATS = 8;
const OUT_RANK = 1 << 24;

export const NO_THREAT = -1;

export class Threats {
  /** Plays that go out come first, best first. */
  readonly plays: MoveList;
  /** By square, the threats that a tile there may spoil. */
  private readonly spoiled: Int32Array;
  private readonly chosen = new Int32Array(MOST_THREATS + 1);
  private readonly ranks = new Int32Array(MOST_THREATS + 1);
  private readonly spots = new Int32Array(MOST_THREATS + 1);
  private chosenCount = 0;

  constructor(private readonly state: GameState) {
    this.plays = new MoveList(state);
    this.spoiled = new Int32Array(state.squares.length);
  }

  /** Runs the generator, so any earlier list of its plays is lost. */
  find(): void {
    const { state, ranks } = this;
    const { other } = state;
    const found = state.generator.allPlays(other);
    const perTile = (state.outFactor * state.rackValue(other)) / other.length;
    this.chosenCount = 0;
    for (let play = 0; play < found.count; play++) {
      const tiles = found.tilesPlaced(play);
      const isOut = tiles === other.length;
      const rank = found.score(play) + (isOut ? OUT_RANK : (perTile * tiles) | 0);
      const room = isOut ? MOST_THREATS : MOST_LESSER_THREATS;
      if (this.chosenCount >= room && rank <= ranks[room - 1]) continue;
      const { row, column, across } = found.position(play);
      this.choose(play, rank, (tiles << 16) | (row << 9) | (column << 1) | Number(across));
    }
    this.spoiled.fill(0);
    this.plays.reset(this.chosenCount);
    for (let threat = 0; threat < this.chosenCount; threat++) {
      if (threat >= MOST_LESSER_THREATS && ranks[threat] < OUT_RANK) break;
      this.plays.addPlay(found, this.chosen[threat]);
      this.markSquares(threat);
    }
  }

  /** The best threat that the move cannot have spoiled, or `NO_THREAT`. */
  bestAfter(moves: MoveList, move: number): number {
    let standing = (1 << this.plays.count) - 1;
    for (let index = moves.tileCount(move) - 1; index >= 0; index--) {
      standing &= ~this.spoiled[moves.square(move, index)];
    }
    return standing === 0 ? NO_THREAT : 31 - Math.clz32(standing & -standing);
  }

  /** Plays on the same squares stand and fall together, so only the best of them is kept. */
  private choose(play: number, rank: number, spot: number): void {
    const { chosen, ranks, spots } = this;
    let at = 0;
    while (at < this.chosenCount && spots[at] !== spot) at++;
    if (at === this.chosenCount) this.chosenCount = Math.min(at + 1, MOST_THREATS);
    else if (ranks[at] >= rank) return;
    for (; at > 0 && ranks[at - 1] < rank; at--) {
      chosen[at] = chosen[at - 1];
      ranks[at] = ranks[at - 1];
      spots[at] = spots[at - 1];
    }
    chosen[at] = play;
    ranks[at] = rank;
    spots[at] = spot;
  }

  /** A play depends on its own squares, and on those at the ends of each word that it makes. */
  private markSquares(threat: number): void {
    const { plays } = this;
    const across = plays.isAcross(threat);
    const bit = 1 << threat;
    this.markNextGap(plays.firstSquare(threat), across, -1, bit);
    this.markNextGap(plays.lastSquare(threat), across, 1, bit);
    for (let index = 0; index < plays.tileCount(threat); index++) {
      const square = plays.square(threat, index);
      this.spoiled[square] |= bit;
      this.markNextGap(square, !across, -1, bit);
      this.markNextGap(square, !across, 1, bit);
    }
  }

  private markNextGap(square: number, across: boolean, side: -1 | 1, bit: number): void {
    const { squares, rules } = this.state;
    do square = neighbour(square, rules.layout.size, across, side);
    while (square >= 0 && squares[square] !== EMPTY);
    if (square >= 0) this.spoiled[square] |= bit;
  }
}
