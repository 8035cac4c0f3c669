/**
 * The lists of plays along the line being searched, end to end in one array. A play is named by
 * its offset there. A pass is a play that covers no cell.
 */

/** The line in the top byte, and below it a bit for each cell that gets a tile. */
export const PLACE = 0;
/** The score, above a byte for the part of the rack that is used. */
export const WORTH = 1;
/** Two entries with a byte for each tile, in the order of their cells. */
export const TILES = 2;
export const PLAY_SIZE = 4;

export const LINE_SHIFT = 24;
export const CELL_BITS = (1 << LINE_SHIFT) - 1;
export const SCORE_SHIFT = 8;
export const PART_BITS = (1 << SCORE_SHIFT) - 1;

export class Plays {
  /** Replaced as it grows, so it must be read again after plays are added. */
  data = new Int32Array(PLAY_SIZE << 12);
  end = 0;

  makeRoom(entries: number): void {
    if (this.end + entries <= this.data.length) return;
    const larger = new Int32Array(2 * (this.end + entries));
    larger.set(this.data);
    this.data = larger;
  }

  add(place: number, worth: number, firstTiles: number, lastTiles: number): void {
    this.makeRoom(PLAY_SIZE);
    const { data, end } = this;
    data[end + PLACE] = place;
    data[end + WORTH] = worth;
    data[end + TILES] = firstTiles;
    data[end + TILES + 1] = lastTiles;
    this.end = end + PLAY_SIZE;
  }

  /** Adds the plays of a list that `rack` can make, and that cover no `changed` cell of their line. */
  addStanding(from: number, to: number, rack: number, changed: Int32Array): void {
    this.makeRoom(to - from);
    const { data } = this;
    const missing = ~rack & PART_BITS;
    let { end } = this;
    for (let play = from; play < to; play += PLAY_SIZE) {
      const worth = data[play + WORTH];
      if (worth & missing) continue;
      const place = data[play + PLACE];
      if (place & changed[place >> LINE_SHIFT]) continue;
      data[end + PLACE] = place;
      data[end + WORTH] = worth;
      data[end + TILES] = data[play + TILES];
      data[end + TILES + 1] = data[play + TILES + 1];
      end += PLAY_SIZE;
    }
    this.end = end;
  }

  score(play: number): number {
    return this.data[play + WORTH] >> SCORE_SHIFT;
  }

  part(play: number): number {
    return this.data[play + WORTH] & PART_BITS;
  }

  tile(play: number, index: number): number {
    return (this.data[play + TILES + (index >> 2)] >>> ((index & 3) << 3)) & 0xff;
  }

  /** Tells the same play in another position. It only guides the order, so it need not be unique. */
  signature(play: number): number {
    const { data } = this;
    const tiles = Math.imul(data[play + TILES], 0x9e3779b1) + data[play + TILES + 1];
    return (data[play + PLACE] + 1) ^ tiles;
  }
}
