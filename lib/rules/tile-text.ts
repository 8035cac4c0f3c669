/** Racks and words to tiles and back. The longest tile name wins; `[NY]` forces one tile. */
import { BLANK, BLANK_FLAG, letterOf, tileText, type Tile, type TileSet } from './tiles';

/** Stands in a word for a tile that is already on the board, written `.`. */
export const PLAYED_THROUGH: Tile = -1;

type ReadTiles = { tiles: Tile[] } | { tiles?: undefined; unknownLetter: string };

interface Spellings {
  tiles: Map<string, Tile>;
  longest: number;
}

const spellingsBySet = new WeakMap<TileSet, Spellings>();

function spellingsOf(set: TileSet): Spellings {
  let spellings = spellingsBySet.get(set);
  if (!spellings) {
    const tiles = new Map<string, Tile>([['.', PLAYED_THROUGH]]);
    set.letters.forEach((letter, tile) => {
      tiles.set(letter.toLowerCase(), tile | BLANK_FLAG);
      tiles.set(letter, tile);
    });
    spellings = { tiles, longest: Math.max(...set.letters.map((letter) => letter.length)) };
    spellingsBySet.set(set, spellings);
  }
  return spellings;
}

function readTiles(text: string, set: TileSet): ReadTiles {
  const { tiles: known, longest } = spellingsOf(set);
  const tiles: Tile[] = [];
  for (let at = 0; at < text.length;) {
    const closing = text[at] === '[' ? text.indexOf(']', at) : -1;
    let length = closing < 0 ? Math.min(longest, text.length - at) : closing - at + 1;
    let tile = known.get(closing < 0 ? text.slice(at, at + length) : text.slice(at + 1, closing));
    while (tile === undefined && closing < 0 && length > 1) {
      tile = known.get(text.slice(at, at + --length));
    }
    if (tile === undefined) {
      return { unknownLetter: closing < 0 ? [...text.slice(at)][0] : text.slice(at, closing + 1) };
    }
    tiles.push(tile);
    at += length;
  }
  return { tiles };
}

/** Letter case means nothing on a rack, and `?` is a blank. */
export function readRack(text: string, set: TileSet): ReadTiles {
  const read = readTiles(text, set);
  if (!read.tiles) return read;
  return read.tiles.includes(PLAYED_THROUGH)
    ? { unknownLetter: '.' }
    : { tiles: read.tiles.map(letterOf) };
}

/** Lower case is a blank. Parentheses mark board tiles, which the board shows anyway. */
export function readWord(text: string, set: TileSet): ReadTiles {
  const read = readTiles(text.includes('(') ? text.replace(/[()]/g, '') : text, set);
  return read.tiles?.includes(BLANK) ? { unknownLetter: '?' } : read;
}

/** Text that reads back as `tiles`. One that would merge with the next, like Spanish R R, is bracketed. */
export function writeTiles(tiles: readonly Tile[], set: TileSet): string {
  const names = tiles.map((tile) => (tile === PLAYED_THROUGH ? '.' : tileText(tile, set)));
  if (spellingsOf(set).longest === 1) return names.join('');
  const { letters } = set;
  return names.reduceRight((rest, name) => {
    const text = (name + rest).toUpperCase();
    const merges = letters.some((letter) => letter.length > name.length && text.startsWith(letter));
    return (merges ? `[${name}]` : name) + rest;
  }, '');
}
