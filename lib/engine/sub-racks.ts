/** Each different choice of tiles to play from a rack, with the worth of the tiles that it keeps. */
import { BLANK, type Tile, type TileSet } from '../rules/tiles';
import { LETTER_KEYS } from './anagram-index';
import type { Equity } from './equity';
import { indexTerms } from './multiset-index';
import { ALL_LETTERS, letterBit } from './search-graph';

/** There are two to the power of this many choices; larger racks are searched in full. */
export const MOST_TILES = 9;
export const SUB_RACK_COUNT = 1 << MOST_TILES;

/** A sub-rack is a bit mask over the sorted rack, and indexes most of these arrays. */
export class SubRacks {
  tiles: readonly Tile[] = [];
  readonly keys = new Int32Array(SUB_RACK_COUNT);
  readonly blanks = new Uint8Array(SUB_RACK_COUNT);
  /** The letters that it can supply. */
  readonly letters = new Int32Array(SUB_RACK_COUNT);
  readonly leaveWorths = new Float64Array(SUB_RACK_COUNT);
  /** Its tiles' values, highest first, from `subRack * MOST_TILES`. */
  readonly values = new Int32Array(SUB_RACK_COUNT * MOST_TILES);
  /** The sub-racks of each size, best leave first, from `size * SUB_RACK_COUNT`. */
  readonly bySize = new Int16Array((MOST_TILES + 1) * SUB_RACK_COUNT);
  readonly countsBySize = new Int32Array(MOST_TILES + 1);
  private readonly sizes = new Uint8Array(SUB_RACK_COUNT);
  private readonly leaveIndexes = new Int32Array(SUB_RACK_COUNT);
  private readonly faceValues = new Int32Array(SUB_RACK_COUNT);

  constructor(private readonly tileSet: TileSet) {}

  /** `tiles` are sorted. Without `equity`, every leave is worth nothing. */
  set(tiles: readonly Tile[], equity: Equity | undefined): void {
    const whole = (1 << tiles.length) - 1;
    this.tiles = tiles;
    let repeats = 0;
    for (let at = 0; at < tiles.length; at++) {
      if (at > 0 && tiles[at] === tiles[at - 1]) repeats |= 1 << at;
      this.addTile(tiles[at], 1 << at, equity !== undefined);
    }
    this.countsBySize.fill(0);
    for (let subRack = 1; subRack <= whole; subRack++) {
      // Of equal tiles, the first are the ones played.
      if (((subRack & repeats) >> 1) & ~subRack) continue;
      const kept = whole ^ subRack;
      this.list(subRack, equity?.ofLeaveAt(this.leaveIndexes[kept], this.faceValues[kept]) ?? 0);
    }
  }

  tilesOf(subRack: number): Tile[] {
    return this.tiles.filter((_, at) => subRack & (1 << at));
  }

  /** Extends each sub-rack of the earlier tiles. */
  private addTile(tile: Tile, bit: number, indexesLeaves: boolean): void {
    const { keys, blanks, letters, values, sizes, leaveIndexes, faceValues } = this;
    const value = this.tileSet.values[tile];
    const kinds = this.tileSet.letters.length;
    const terms = indexTerms(kinds);
    const supplied = tile === BLANK ? ALL_LETTERS : letterBit(tile);
    for (let rest = 0; rest < bit; rest++) {
      const subRack = rest | bit;
      const size = sizes[rest];
      sizes[subRack] = size + 1;
      keys[subRack] = keys[rest] + LETTER_KEYS[tile];
      blanks[subRack] = blanks[rest] + (tile === BLANK ? 1 : 0);
      letters[subRack] = letters[rest] | supplied;
      faceValues[subRack] = faceValues[rest] + value;
      if (indexesLeaves) leaveIndexes[subRack] = leaveIndexes[rest] + terms[size * kinds + tile];
      const from = rest * MOST_TILES;
      const to = subRack * MOST_TILES;
      let at = size;
      for (; at > 0 && values[from + at - 1] < value; at--) values[to + at] = values[from + at - 1];
      values[to + at] = value;
      while (--at >= 0) values[to + at] = values[from + at];
    }
  }

  private list(subRack: number, worth: number): void {
    const { bySize, leaveWorths } = this;
    const size = this.sizes[subRack];
    const start = size * SUB_RACK_COUNT;
    let at = start + this.countsBySize[size]++;
    for (; at > start && leaveWorths[bySize[at - 1]] < worth; at--) bySize[at] = bySize[at - 1];
    bySize[at] = subRack;
    leaveWorths[subRack] = worth;
  }
}
