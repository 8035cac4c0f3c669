/** Tiles to draw at random. */
import type { Tile, TileSet } from '../rules/tiles';
import type { Random } from './random';

export const allTiles = ({ counts }: TileSet): Tile[] =>
  counts.flatMap((count, tile) => new Array<Tile>(count).fill(tile));

/** Moves tiles from `bag` to `rack`, until that holds `rackSize` or the bag is empty. */
export function refill(rack: Tile[], bag: Tile[], rackSize: number, random: Random): Tile[] {
  while (rack.length < rackSize && bag.length > 0) {
    const at = random.below(bag.length);
    rack.push(bag[at]);
    bag[at] = bag[bag.length - 1];
    bag.pop();
  }
  return rack;
}

export const shuffled = (tiles: readonly Tile[], random: Random): Tile[] =>
  refill([], tiles.slice(), tiles.length, random);
