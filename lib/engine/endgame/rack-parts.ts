/**
 * Every part of one player's rack, by a number with a bit for each tile. Of equal tiles a part holds
 * the first, so one part lies within another just when its bits do.
 */
import { BLANK, BLANK_FLAG, type Tile } from '../../rules/tiles';
import { ALL_LETTERS, letterBit } from '../search-graph';

export const MOST_TILES = 7;
export const PARTS = 1 << MOST_TILES;

/** Murmur3's finaliser, in place of a table of random numbers. */
export function scatter(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Two salts give the two halves of a position's 64-bit key. */
export const LOW_SALT = 0x3c6ef372;
export const HIGH_SALT = 0x510e527f;

export class RackParts {
  /** Sorted. */
  tiles: readonly Tile[] = [];
  whole = 0;
  /** By tile as played. The weights of a part's tiles add up to its index in `partAt`. */
  readonly weights = new Int32Array(BLANK_FLAG * 2);
  readonly partAt = new Uint8Array(PARTS);
  /** The rest are by part. */
  readonly sizes = new Uint8Array(PARTS);
  readonly values = new Int32Array(PARTS);
  /** The letters that it can play. */
  readonly letters = new Int32Array(PARTS);
  readonly lowKeys = new Int32Array(PARTS);
  readonly highKeys = new Int32Array(PARTS);
  private readonly indexes = new Uint8Array(PARTS);

  constructor(private readonly tileValues: Int32Array) {}

  /** Returns whether the rack has changed. */
  set(rack: readonly Tile[]): boolean {
    if (rack.length > MOST_TILES) throw new RangeError('The rack has too many tiles.');
    const tiles = rack.toSorted((a, b) => a - b);
    if (tiles.length === this.tiles.length && tiles.every((tile, at) => tile === this.tiles[at])) {
      return false;
    }
    this.tiles = tiles;
    this.whole = (1 << tiles.length) - 1;
    let count = 1;
    for (const [at, tile] of tiles.entries()) {
      if (tile !== tiles[at - 1]) this.weights[tile] = count;
      const weight = this.weights[tile];
      for (let index = count; index < count + weight; index++) {
        this.addPart(index, this.partAt[index - weight], at);
      }
      count += weight;
    }
    this.weights.fill(this.weights[BLANK], BLANK_FLAG);
    return true;
  }

  without(part: number, used: number): number {
    return this.partAt[this.indexes[part] - this.indexes[used]];
  }

  tilesOf(part: number): Tile[] {
    return this.tiles.filter((_, at) => part & (1 << at));
  }

  private addPart(index: number, rest: number, at: number): void {
    const tile = this.tiles[at];
    const part = (this.partAt[index] = rest | (1 << at));
    this.indexes[part] = index;
    this.sizes[part] = this.sizes[rest] + 1;
    this.values[part] = this.values[rest] + this.tileValues[tile];
    this.letters[part] = this.letters[rest] | (tile === BLANK ? ALL_LETTERS : letterBit(tile));
    this.lowKeys[part] = this.lowKeys[rest] + scatter(LOW_SALT - 1 - tile);
    this.highKeys[part] = this.highKeys[rest] + scatter(HIGH_SALT - 1 - tile);
  }
}
