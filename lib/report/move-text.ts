/** Moves in short: `8D WO.D` with dots for board tiles and blanks in lower case, `-ABC` and `-`. */
import type { PlacedTile } from '../rules/board';
import { positionText, type Position } from '../rules/position';
import type { RuleSet } from '../rules/rule-set';
import { PLAYED_THROUGH, writeTiles } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';

interface Placement {
  position: Position;
  /** The whole main word, board tiles included. */
  word: readonly Tile[];
}

export const PASS_TEXT = '-';

export const exchangeText = (tiles: readonly Tile[], tileSet: TileSet): string =>
  PASS_TEXT + writeTiles(tiles, tileSet);

/** `onBoard` holds the tiles that were there before the play. */
export function playText(
  { position, word }: Placement,
  onBoard: readonly PlacedTile[],
  { layout: { size }, tileSet }: RuleSet,
): string {
  const first = position.row * size + position.column;
  const letters = word.map((tile, at) => {
    const square = first + at * (position.across ? 1 : size);
    return onBoard.some((placed) => placed.square === square) ? PLAYED_THROUGH : tile;
  });
  return `${positionText(position)} ${writeTiles(letters, tileSet)}`;
}
