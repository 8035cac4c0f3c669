/** Most racks make no bingo with any of the board's letters, and that shows without cross-checks. */
import { BoardCell, cellAt, EMPTY, letterOf, lineStart, size, step } from './board';
import { rack } from './rack';
import { BLANK, keyOf, mayHave, tableOf } from './words';

export function mayHaveBingo(length: i32): bool {
  let key: u32 = 0;
  for (let at = 0; at < length; at++) {
    const tile = <i32>load<u8>(rack + at);
    if (tile == BLANK) return true;
    key += keyOf(tile);
  }
  if (mayHave(tableOf(length), key)) return true;
  for (let line = 0; line < 2 * size; line++) {
    if (mayFillLine(cellAt(lineStart(line)), length, key)) return true;
  }
  return false;
}

/** Slides a window along the line, keeping as many gaps in it as the rack has tiles. */
function mayFillLine(first: BoardCell, tiles: i32, key: u32): bool {
  let gaps = 0;
  let through = 0;
  for (let last = first; last.letterMultiplier != 0; last = step(last, 1)) {
    if (last.tile != EMPTY) {
      key += keyOf(letterOf(last.tile));
      through++;
    } else if (gaps < tiles) {
      gaps++;
    } else {
      for (; first.tile != EMPTY; first = step(first, 1), through--) {
        key -= keyOf(letterOf(first.tile));
      }
      first = step(first, 1);
    }
    const isWhole = gaps == tiles && through > 0 && step(last, 1).tile == EMPTY;
    if (isWhole && mayHave(tableOf(tiles + through), key)) return true;
  }
  return false;
}
