/** A word's face value, as far as a tile set can spell it. The word need not be real. */
import { readRack } from './tile-text';
import { BLANK, BLANK_FLAG, isBlank, tileValue, type Tile, type TileSet } from './tiles';

export const MOST_TILES = 15;

export type WordError =
  | { reason: 'empty' }
  | { reason: 'unknown-letter'; letter: string }
  | { reason: 'too-many-tiles'; count: number }
  /** `letters` are those that the set has too few of. */
  | { reason: 'too-many-blanks'; needed: number; limit: number; letters: string[] };

export interface WordTile {
  /** In capitals; `?` for a written blank. */
  letter: string;
  value: number;
  isBlank: boolean;
}

export interface WordScore {
  tiles: WordTile[];
  /** The letters that had to be blanks, once for each. */
  forcedBlanks: string[];
  score: number;
}

/** Reads what a user typed, in either case, with `?` for a blank. */
export function readTyped(text: string, set: TileSet): { tiles: Tile[] } | { error: WordError } {
  // Only German writes ß as SS; elsewhere it is no letter.
  const capitals = text
    .trim()
    .normalize()
    .replace(/./gsu, (letter) => {
      const capital = letter.toUpperCase();
      return capital.length === 1 || set.name === 'german' ? capital : letter;
    });
  const read = readRack(capitals, set);
  if (!read.tiles) return { error: { reason: 'unknown-letter', letter: read.unknownLetter } };
  return read.tiles.length === 0 ? { error: { reason: 'empty' } } : { tiles: read.tiles };
}

export function scoreWord(text: string, set: TileSet): WordScore | { error: WordError } {
  const read = readTyped(text, set);
  if ('error' in read) return read;
  const count = read.tiles.length;
  if (count > MOST_TILES) return { error: { reason: 'too-many-tiles', count } };

  const left = [...set.counts];
  const tiles = read.tiles
    .map((tile) => (tile === BLANK || left[tile]-- > 0 ? tile : tile | BLANK_FLAG))
    .map((tile, at) => ({
      letter: set.letters[read.tiles[at]],
      value: tileValue(tile, set),
      isBlank: isBlank(tile),
    }));
  const blanks = tiles.filter((tile) => tile.isBlank).map(({ letter }) => letter);
  const forcedBlanks = blanks.filter((letter) => letter !== set.letters[BLANK]);
  const limit = set.counts[BLANK];
  if (blanks.length > limit) {
    const letters = [...new Set(forcedBlanks)];
    return { error: { reason: 'too-many-blanks', needed: blanks.length, limit, letters } };
  }
  return { tiles, forcedBlanks, score: tiles.reduce((sum, { value }) => sum + value, 0) };
}
