/** Everything about a game's rules that can differ, as plain data. */
import { STANDARD_LAYOUT, type Layout } from './layout';
import { ENGLISH_TILES } from './tile-sets';
import type { TileSet } from './tiles';

export interface RuleSet {
  name: string;
  tileSet: TileSet;
  layout: Layout;
  rackSize: number;
  bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. */
  exchangeMinimum: number;
  /** A failed challenge moves a multiple of this many points; 0 where it moves none. */
  challengePoints: number;
  /** Points lost for each minute of overtime, or part of one. */
  overtimePoints: number;
  /** So many scoreless turns in a row can end the game. */
  scorelessTurns: number;
}

/** What every common rule book agrees on, and lenient wherever they differ. */
export const STANDARD_RULES: RuleSet = {
  name: 'standard',
  tileSet: ENGLISH_TILES,
  layout: STANDARD_LAYOUT,
  rackSize: 7,
  bingoBonus: 50,
  exchangeMinimum: 7,
  challengePoints: 5,
  overtimePoints: 10,
  scorelessTurns: 6,
};

export const MAX_PLAYERS = 4;
