/** Moves in short: `8D WO.D` with dots for board tiles and blanks in lower case, `-ABC` and `-`. */
import type { Move, Play } from '../game/move';
import { coordinateText } from '../rules/coordinate';
import type { RuleSet } from '../rules/rule-set';
import { PLAYED_THROUGH, writeTiles } from '../rules/tile-text';
import type { Tile, TileSet } from '../rules/tiles';

const PASS_TEXT = '-';

const exchangeText = (tiles: readonly Tile[], tileSet: TileSet): string =>
  PASS_TEXT + writeTiles(tiles, tileSet);

type LaidWord = Pick<Play, 'position' | 'word' | 'placed'>;

/** By letter: whether it was already on the board. */
function playedThrough({ position, word, placed }: LaidWord, size: number): boolean[] {
  const first = position.row * size + position.column;
  const stride = position.across ? 1 : size;
  return word.map((_, at) => placed.every(({ square }) => square !== first + at * stride));
}

export function dottedWord(play: LaidWord, { layout, tileSet }: RuleSet): string {
  const through = playedThrough(play, layout.size);
  return writeTiles(
    play.word.map((tile, at) => (through[at] ? PLAYED_THROUGH : tile)),
    tileSet,
  );
}

/** As players write it: `FA(C)ET`. */
export function bracketedWord(play: LaidWord, { layout, tileSet }: RuleSet): string {
  const through = playedThrough(play, layout.size);
  const starts = [...through.keys()].filter((at) => through[at] !== through[at - 1]);
  return starts
    .map((start, run) => {
      const text = writeTiles(play.word.slice(start, starts[run + 1]), tileSet);
      return through[start] ? `(${text})` : text;
    })
    .join('');
}

export function shortMoveText(move: Move, rules: RuleSet): string {
  if (move.kind === 'play') return `${coordinateText(move.position)} ${dottedWord(move, rules)}`;
  return move.kind === 'exchange' ? exchangeText(move.tiles, rules.tileSet) : PASS_TEXT;
}
