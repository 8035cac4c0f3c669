/** Gives each move of a position an estimate of its value and, where it can, a proved ceiling. */
import type { GameState, Hand } from './game-state';
import { CELL_BITS, LINE_SHIFT, PART_BITS, PLACE, PLAY_SIZE, SCORE_SHIFT, WORTH } from './plays';
import { PARTS } from './rack-parts';
import { UNBOUNDED } from './table';
import { Threats } from './threats';

const NO_PLAY = -1;

export class Appraiser {
  /** Of the play last appraised: `UNBOUNDED` where nothing is proved. */
  ceiling = UNBOUNDED;
  /** In how many places, up to two, the tiles that it keeps could probably go out. */
  waysOut = 0;
  private readonly threats: Threats;
  /** For each part of the rack, its best play, and its best elsewhere on the board. */
  private readonly bestOfPart = new Int32Array(PARTS);
  private readonly secondOfPart = new Int32Array(PARTS);
  private own: Hand;
  private place = 0;
  private threat = 0;

  constructor(private readonly state: GameState) {
    this.threats = new Threats(state);
    this.own = state.own;
  }

  /** The mover's plays must have been listed. */
  begin(): void {
    this.threats.find();
    this.place = -1;
    const { bestOfPart, secondOfPart } = this;
    const { own, plays } = this.state;
    const { data } = plays;
    this.own = own;
    for (let part = own.part; part > 0; part = (part - 1) & own.part) {
      bestOfPart[part] = secondOfPart[part] = NO_PLAY;
    }
    for (let play = own.from + PLAY_SIZE; play < own.to; play += PLAY_SIZE) {
      const worth = data[play + WORTH];
      const part = worth & PART_BITS;
      const best = bestOfPart[part];
      if (best === NO_PLAY) bestOfPart[part] = play;
      else if (worth > data[best + WORTH]) {
        if (!areClose(data[play + PLACE], data[best + PLACE])) secondOfPart[part] = best;
        bestOfPart[part] = play;
      } else {
        const second = secondOfPart[part];
        if (second !== NO_PLAY && worth <= data[second + WORTH]) continue;
        if (!areClose(data[play + PLACE], data[best + PLACE])) secondOfPart[part] = play;
      }
    }
  }

  /** For a move that does not end the game. */
  estimate(play: number): number {
    const { state, threats, own } = this;
    const { outFactor } = state;
    const { data } = state.plays;
    const place = data[play + PLACE];
    // Plays on the same cells mostly come together.
    if (place !== this.place) this.threat = threats.bestAfter((this.place = place));
    const { threat } = this;
    const leave = own.rack.without(own.part, data[play + WORTH] & PART_BITS);
    const kept = own.rack.values[leave];
    const lead = (data[play + WORTH] >> SCORE_SHIFT) - threats.gains[threat];
    this.waysOut = 0;
    if (threat < threats.outCount) return (this.ceiling = lead - outFactor * kept);
    this.ceiling = UNBOUNDED;
    const otherKept = threats.kept[threat];
    const wayOut = this.playAfter(place, leave);
    return wayOut === NO_PLAY
      ? lead + outFactor * ((otherKept >> 1) - kept)
      : lead + (data[wayOut + WORTH] >> SCORE_SHIFT) + outFactor * otherKept;
  }

  /** The best play of a part of the rack that tiles at `place` probably leave open. Sets `waysOut`. */
  private playAfter(place: number, part: number): number {
    const { data } = this.state.plays;
    const best = this.bestOfPart[part];
    if (best === NO_PLAY) return best;
    const second = this.secondOfPart[part];
    const isBestOpen = !areClose(place, data[best + PLACE]);
    const isSecondOpen = second !== NO_PLAY && !areClose(place, data[second + PLACE]);
    this.waysOut = (isBestOpen ? 1 : 0) + (isSecondOpen ? 1 : 0);
    return isBestOpen ? best : isSecondOpen ? second : NO_PLAY;
  }
}

/** Whether the tiles of two plays overlap or touch. */
function areClose(one: number, two: number): boolean {
  const lines = (one >> LINE_SHIFT) - (two >> LINE_SHIFT);
  const oneCells = one & CELL_BITS;
  const twoCells = two & CELL_BITS;
  if (oneCells === 0) return false;
  if ((one ^ two) >> LINE_SHIFT < 32) {
    if (lines === 0) return (widened(oneCells) & twoCells) !== 0;
    return (lines === 1 || lines === -1) && (oneCells & twoCells) !== 0;
  }
  const oneLine = 1 << ((one >> LINE_SHIFT) & 31);
  const twoLine = 1 << ((two >> LINE_SHIFT) & 31);
  return (widened(oneCells) & twoLine) !== 0 && (widened(twoCells) & oneLine) !== 0;
}

const widened = (cells: number): number => cells | (cells << 1) | (cells >> 1);
