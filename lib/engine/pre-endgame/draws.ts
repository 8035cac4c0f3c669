/** What the bag may hold: every possibility where they are few, and otherwise a sample. */
import { bagSize, unseenTiles, type Position } from '../../game/position';
import { subtractTiles, type Tile } from '../../rules/tiles';
import { refill, shuffled } from '../bag';
import { sortedTiles } from '../multiset-index';
import { Random } from '../random';

/** Two tiles from nine, in order. */
const MOST_LISTED = 72;
export const MOST_SAMPLED = 3072;

export interface Deal {
  /** In the order drawn. */
  bag: Tile[];
  ways: number;
  /** Deals share the first number if their bags are the same, and the second if only in any order. */
  inOrder: number;
  inAnyOrder: number;
}

export interface Deals {
  /** In random order, so that the first few are a fair sample. */
  all: Deal[];
  isSample: boolean;
}

/** Tiles that the opponent is known to hold are never in the bag. Only a sample heeds `holdings`. */
export function dealsOf(position: Position, seed: number, holdings?: Tile[][]): Deals {
  const size = bagSize(position);
  const unseen = unseenTiles(position);
  const pool = subtractTiles(unseen, position.racks[1 - position.player]).left;
  const poolAt = (at: number): Tile[] =>
    holdings ? subtractTiles(unseen, holdings[at % holdings.length]).left : pool.slice();
  const random = new Random(seed);
  const listed = everyBag(pool, size);
  const bags = listed
    ? shuffled([...listed.keys()], random).map((at) => listed[at])
    : Array.from({ length: MOST_SAMPLED }, (_, at) => ({
        bag: refill([], poolAt(at), size, random),
        ways: 1,
      }));
  const numbers = new Map<string, number>();
  const numberOf = (tiles: Tile[]): number => {
    const key = String.fromCharCode(...tiles);
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  };
  const all = bags.map(({ bag, ways }) => ({
    bag,
    ways,
    inOrder: numberOf(bag),
    inAnyOrder: numberOf(sortedTiles(bag)),
  }));
  return { all, isSample: !listed };
}

/** Absent if there are too many. */
function everyBag(pool: Tile[], size: number): Pick<Deal, 'bag' | 'ways'>[] | undefined {
  let bags = [{ bag: [] as Tile[], ways: 1 }];
  for (let drawn = 0; drawn < size; drawn++) {
    bags = bags.flatMap(({ bag, ways }) => {
      const { left } = subtractTiles(pool, bag);
      return [...new Set(left)].map((tile) => ({
        bag: [...bag, tile],
        ways: ways * left.filter((each) => each === tile).length,
      }));
    });
    if (bags.length > MOST_LISTED) return undefined;
  }
  return bags;
}
