/** Moves in short: `8D WO.D` with dots for board tiles and blanks in lower case, `-ABC` and `-`. */
import type { Move, Play } from '../game/move';
import { coordinateText } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { PLAYED_THROUGH, writeTiles } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';

const PASS_TEXT = '-';

const exchangeText = (tiles: readonly Tile[], tileSet: TileSet): string =>
  PASS_TEXT + writeTiles(tiles, tileSet);

export function dottedWord(
  { position, word, placed }: Pick<Play, 'position' | 'word' | 'placed'>,
  { layout: { size }, tileSet }: RuleSet,
): string {
  const first = position.row * size + position.column;
  const letters = word.map((tile, at) => {
    const square = first + at * (position.across ? 1 : size);
    return placed.some((each) => each.square === square) ? tile : PLAYED_THROUGH;
  });
  return writeTiles(letters, tileSet);
}

export function shortMoveText(move: Move, rules: RuleSet): string {
  if (move.kind === 'play') return `${coordinateText(move.position)} ${dottedWord(move, rules)}`;
  return move.kind === 'exchange' ? exchangeText(move.tiles, rules.tileSet) : PASS_TEXT;
}
