/** The tiles that a search has yet to place. */
import { BLANK, BLANK_FLAG, type Tile } from '../rules/tiles';
import { ALL_LETTERS, letterBit, MAX_LETTERS, type LetterSet } from './search-graph';

export class SearchRack {
  /** By rack tile. */
  readonly counts = new Uint8Array(MAX_LETTERS + 1);
  /** The letters of which a real tile is left. */
  private letters: LetterSet = 0;

  set(tiles: readonly Tile[]): void {
    this.counts.fill(0);
    this.letters = 0;
    for (const tile of tiles) this.putBack(tile === BLANK ? BLANK_FLAG : tile);
  }

  playableLetters(): LetterSet {
    return this.counts[BLANK] > 0 ? ALL_LETTERS : this.letters;
  }

  /** `tile` is as played, so a blank has its flag. */
  take(tile: Tile): void {
    if (tile >= BLANK_FLAG) this.counts[BLANK]--;
    else if (--this.counts[tile] === 0) this.letters &= ~letterBit(tile);
  }

  putBack(tile: Tile): void {
    if (tile >= BLANK_FLAG) this.counts[BLANK]++;
    else if (this.counts[tile]++ === 0) this.letters |= letterBit(tile);
  }
}
