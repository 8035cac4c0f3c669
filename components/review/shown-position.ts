/** What lies on the board and the rack at the cursor. */
import { boardAfter } from '../../lib/replay/turn';
import { moveText } from '../../lib/report/grade-text';
import { listOf } from '../../lib/report/phrases';
import type { CheckedGame } from '../../lib/review/checked-game';
import type { Move } from '../../lib/game/move';
import { putTiles, type Board, type PlacedTile } from '../../lib/rules/board';
import { placeWord } from '../../lib/rules/placement';
import { coordinateText } from '../../lib/rules/coordinate';
import { readWord } from '../../lib/rules/tile-text';
import { rackTileOf, type Tile } from '../../lib/rules/tiles';
import type { Cursor } from '../session/cursor.svelte';

interface ShownPosition {
  board: Board;
  label: string;
  rack: Tile[];
  /** The tiles that stand out on the board, and those that do on the rack. */
  placed: PlacedTile[];
  used: Tile[];
  emphasis: 'played' | 'wrong' | 'suggested';
}

const placedBy = (move: Move): PlacedTile[] => (move.kind === 'play' ? move.placed : []);
const tilesOf = (placed: PlacedTile[]): Tile[] => placed.map(({ tile }) => rackTileOf(tile));

export function shownPosition(
  { turns, rules }: CheckedGame,
  { step, preview, variation }: Pick<Cursor, 'step' | 'preview' | 'variation'>,
): ShownPosition {
  const turn = step > 0 ? turns[step - 1] : undefined;
  const board = boardAfter(turns, preview || variation ? step - 1 : step, rules.layout);
  const rack = turn?.rack?.tiles ?? [];

  if (preview) {
    const word = readWord(preview.word, rules.tileSet).tiles ?? [];
    const placed = placeWord(board, preview.position, word, rules).placed ?? [];
    putTiles(board, placed);
    const label = `Board with ${preview.word} at ${coordinateText(preview.position)}`;
    return { board, label, rack, placed, used: tilesOf(placed), emphasis: 'suggested' };
  }
  if (variation) {
    const { moves, at, isPlayed } = variation;
    const made = moves.slice(0, at + 1);
    putTiles(board, made.flatMap(placedBy));
    const move = moves[at];
    const placed = placedBy(move);
    const used = move.kind === 'exchange' ? move.tiles : tilesOf(placed);
    return {
      board,
      label: `Board with ${listOf(made.map((each) => moveText(each, rules)))}`,
      rack: at === 0 ? rack : [...used, ...move.leave].sort((a, b) => a - b),
      placed,
      used,
      emphasis: isPlayed && at === 0 ? 'played' : 'suggested',
    };
  }
  const placed = turn?.play?.placed ?? [];
  const label = turn ? `Board after turn ${step}` : 'Board at the start';
  const emphasis = turn?.check === 'wrong' ? 'wrong' : 'played';
  return { board, label, rack, placed, used: tilesOf(placed), emphasis };
}
