/** A blank typed as an ordinary letter makes a right score look too low. */
import type { EventOf } from '../record/transcript';
import { rackTilesOf, type Board } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { scorePlay, type ScoredPlay } from '../rules/scoring';
import { readRack } from '../rules/tile-text';
import { BLANK, BLANK_FLAG, isBlank, subtractTiles, type Tile } from '../rules/tiles';

/**
 * The reading of `play` with one or two more blanks that gives the recorded score. It must also
 * fit a rack that shows those blanks, unless the source marks none and gives no full rack.
 */
export function findUnmarkedBlanks(
  board: Readonly<Board>,
  event: EventOf<'play'>,
  play: ScoredPlay,
  rules: RuleSet,
  blanksUnmarked: boolean,
): { play: ScoredPlay; unmarkedBlanks: Tile[] } | undefined {
  const rack = readRack(event.rack ?? '', rules.tileSet).tiles ?? [];
  const fitsRack = ({ placed }: ScoredPlay): boolean =>
    subtractTiles(rack, rackTilesOf(placed)).missing.length === 0;
  const anyTileWillDo = blanksUnmarked && rack.length === 0;
  const rackShowsBlank = rack.includes(BLANK) && (blanksUnmarked || !fitsRack(play));
  if (!anyTileWillDo && !rackShowsBlank) return undefined;

  const blanksLeft =
    rules.tileSet.counts[BLANK] - board.filter((tile) => tile >= BLANK_FLAG).length;
  const letters = play.placed.filter(({ tile }) => !isBlank(tile));
  const pairs = letters.flatMap((first, at) => letters.slice(at + 1).map((next) => [first, next]));
  for (const chosen of [...letters.map((letter) => [letter]), ...pairs]) {
    if (chosen.length > blanksLeft) break;
    const placed = play.placed.map((each) =>
      chosen.includes(each) ? { ...each, tile: each.tile | BLANK_FLAG } : each,
    );
    const reading = scorePlay(board, placed, play.words[0].position.across, rules);
    if (reading.score === event.score && (anyTileWillDo || fitsRack(reading))) {
      return { play: reading, unmarkedBlanks: chosen.map(({ tile }) => tile) };
    }
  }
  return undefined;
}
