/** Moves in short: `8D WO.D` with dots for board tiles and blanks in lower case, `-ABC` and `-`. */
import type { Move } from '../game/move';
import type { PlacedTile } from '../rules/board';
import { coordinateText, type Coordinate } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { PLAYED_THROUGH, writeTiles } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';

interface Placement {
  position: Coordinate;
  /** The whole main word, board tiles included. */
  word: readonly Tile[];
  placed: readonly PlacedTile[];
}

export const PASS_TEXT = '-';

const exchangeText = (tiles: readonly Tile[], tileSet: TileSet): string =>
  PASS_TEXT + writeTiles(tiles, tileSet);

export function dottedWord(
  { position, word, placed }: Placement,
  { layout: { size }, tileSet }: RuleSet,
): string {
  const first = position.row * size + position.column;
  const letters = word.map((tile, at) => {
    const square = first + at * (position.across ? 1 : size);
    return placed.some((each) => each.square === square) ? tile : PLAYED_THROUGH;
  });
  return writeTiles(letters, tileSet);
}

export const playText = (play: Placement, rules: RuleSet): string =>
  `${coordinateText(play.position)} ${dottedWord(play, rules)}`;

export function shortMoveText(move: Move, rules: RuleSet): string {
  if (move.kind === 'play') return playText(move, rules);
  return move.kind === 'exchange' ? exchangeText(move.tiles, rules.tileSet) : PASS_TEXT;
}
