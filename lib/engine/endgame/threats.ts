/**
 * The best plays that the other player has on the board as it stands. Each depends on a few empty
 * cells, and after any move that leaves those empty it is still legal for the same score. So a
 * move that leaves a way out standing has a proved ceiling, without being searched.
 */
import { EMPTY } from '../../rules/board';
import { CELLS, lowestBit, twinOf } from './board';
import type { GameState } from './game-state';
import { CELL_BITS, LINE_SHIFT, PART_BITS, PLACE, PLAY_SIZE, SCORE_SHIFT, WORTH } from './plays';
import { MOST_TILES } from './rack-parts';

/** Each threat has one bit of a 32-bit set. */
const MOST_THREATS = 30;
/** Plays that do not go out prove nothing, and only guide the order of moves. */
const MOST_LESSER_THREATS = 6;
const OUT_RANK = 1 << 24;

export class Threats {
  /** Best first. What each takes from the mover's spread; after the last comes a pass. */
  readonly gains = new Int32Array(MOST_THREATS + 1);
  /** The face value of the tiles that each keeps. */
  readonly kept = new Int32Array(MOST_THREATS + 1);
  /** So many of the first go out. */
  outCount = 0;
  private count = 0;
  private readonly chosen = new Int32Array(MOST_THREATS + 1);
  private readonly ranks = new Int32Array(MOST_THREATS + 1);
  private readonly places = new Int32Array(MOST_THREATS + 1);
  /** By cell, the threats that a tile there may spoil. */
  private readonly spoiled = new Int32Array(CELLS);
  private readonly marked = new Int32Array(MOST_THREATS * (3 * MOST_TILES + 2));
  private markedCount = 0;

  constructor(private readonly state: GameState) {}

  find(): void {
    const { state, ranks, spoiled } = this;
    const { other, plays, outFactor } = state;
    state.list(other);
    const { data } = plays;
    const { values } = other.rack;
    this.count = this.outCount = 0;
    for (let play = other.from + PLAY_SIZE; play < other.to; play += PLAY_SIZE) {
      const part = data[play + WORTH] & PART_BITS;
      const isOut = part === other.part;
      const score = data[play + WORTH] >> SCORE_SHIFT;
      const rank = score + (isOut ? OUT_RANK : outFactor * values[part]);
      const room = isOut ? MOST_THREATS : MOST_LESSER_THREATS;
      if (this.count < room || rank > ranks[room - 1]) this.choose(play, rank, data[play + PLACE]);
    }
    while (this.markedCount > 0) {
      const cell = this.marked[--this.markedCount];
      spoiled[cell] = spoiled[twinOf(cell)] = 0;
    }
    while (this.outCount < this.count && ranks[this.outCount] >= OUT_RANK) this.outCount++;
    this.count = Math.min(this.count, Math.max(this.outCount + 1, MOST_LESSER_THREATS));
    for (let threat = 0; threat < this.count; threat++) {
      const play = this.chosen[threat];
      this.gains[threat] = plays.score(play);
      this.kept[threat] = values[other.part] - values[plays.part(play)];
      this.markCells(this.places[threat], 1 << threat);
    }
    this.gains[this.count] = 0;
    this.kept[this.count] = values[other.part];
  }

  /** The best threat that tiles at `place` cannot have spoiled. */
  bestAfter(place: number): number {
    const lineStart = (place >> LINE_SHIFT) << 5;
    let spoiled = 0;
    for (let bits = place & CELL_BITS; bits !== 0; bits &= bits - 1) {
      spoiled |= this.spoiled[lineStart + lowestBit(bits)];
    }
    return lowestBit(~spoiled);
  }

  /** Plays on the same cells stand and fall together, so only the best of them is kept. */
  private choose(play: number, rank: number, place: number): void {
    const { chosen, ranks, places } = this;
    let at = 0;
    while (at < this.count && places[at] !== place) at++;
    if (at === this.count) this.count = Math.min(at + 1, MOST_THREATS);
    else if (ranks[at] >= rank) return;
    for (; at > 0 && ranks[at - 1] < rank; at--) {
      chosen[at] = chosen[at - 1];
      ranks[at] = ranks[at - 1];
      places[at] = places[at - 1];
    }
    chosen[at] = play;
    ranks[at] = rank;
    places[at] = place;
  }

  /** A play depends on its own cells, and on those at the ends of each word that it makes. */
  private markCells(place: number, bit: number): void {
    const lineStart = (place >> LINE_SHIFT) << 5;
    this.markNextGap(lineStart + lowestBit(place), -1, bit);
    this.markNextGap(lineStart + 31 - Math.clz32(place & CELL_BITS), 1, bit);
    for (let bits = place & CELL_BITS; bits !== 0; bits &= bits - 1) {
      const twin = twinOf(lineStart + lowestBit(bits));
      this.mark(twin, bit);
      this.markNextGap(twin, -1, bit);
      this.markNextGap(twin, 1, bit);
    }
  }

  private markNextGap(cell: number, step: number, bit: number): void {
    const { tiles } = this.state.board;
    do cell += step;
    while (tiles[cell] !== EMPTY);
    this.mark(cell, bit);
  }

  private mark(cell: number, bit: number): void {
    const { spoiled } = this;
    if (spoiled[cell] === 0) this.marked[this.markedCount++] = cell;
    spoiled[twinOf(cell)] = spoiled[cell] |= bit;
  }
}
