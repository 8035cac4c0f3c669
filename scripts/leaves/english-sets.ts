/** Sets of tiles by number. Every tile set that is trained here has the English letters. */
import * as sets from '../../lib/engine/multiset-index';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import type { Tile } from '../../lib/rules/tiles';

export const TILE_KINDS = ENGLISH_TILES.letters.length;
const TERMS = sets.indexTerms(TILE_KINDS);

export const setsUpTo = (size: number): number => sets.setsUpTo(size, TILE_KINDS);
export const indexTerm = (tile: Tile, before: number): number => TERMS[before * TILE_KINDS + tile];
export const indexOfSorted = (tiles: readonly Tile[]): number =>
  sets.indexOfSorted(tiles, TILE_KINDS);
