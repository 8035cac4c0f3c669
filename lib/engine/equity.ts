/** What a move is worth beyond its score: the tiles that it keeps, and what it opens. */
import type { RuleSet } from '../rules/rule-set';
import { letterOf, tileSetSize, tilesValue, type Tile } from '../rules/tiles';
import type { LeaveValues } from './leave-values';
import { indexOfSorted } from './multiset-index';
import type { SearchBoard } from './search-board';

const EXPOSED_VOWEL_COST = 0.7;
const NOT_GOING_OUT_COST = 10;

export class Equity {
  /** Worked out from the position: every unseen tile but one opponent's rack. */
  bagSize = 0;
  private unseenValue = 0;
  private readonly tileTotal: number;
  private readonly vowels: boolean[];
  /** How far each point left on a rack at the end moves the spread. */
  private readonly leftoverFactor: number;

  constructor(
    private readonly rules: RuleSet,
    private readonly board: SearchBoard,
    private readonly leaves: LeaveValues,
  ) {
    this.tileTotal = tileSetSize(rules.tileSet);
    this.vowels = rules.tileSet.letters.map((letter) => 'AEIOU'.includes(letter));
    this.leftoverFactor = rules.ending === 'none' ? 0 : 2;
  }

  /** Call this whenever the board or the rack has changed. */
  setTurn(rack: readonly Tile[]): void {
    const { board } = this;
    const { tileSet, rackSize } = this.rules;
    this.bagSize = Math.max(0, this.tileTotal - board.tileCount - rack.length - rackSize);
    if (this.bagSize > 0) return;
    let unseen = tileSet.counts.reduce((sum, count, tile) => sum + count * tileSet.values[tile], 0);
    for (let cell = 0; cell < board.firstColumnCell; cell++) {
      unseen -= board.values[board.tiles[cell]];
    }
    this.unseenValue = Math.max(0, unseen - tilesValue(rack, tileSet));
  }

  /** The leave is given by its index, which is 0 when it is empty, and its face value. */
  ofLeaveAt(index: number, faceValue: number): number {
    if (this.bagSize > 0) return this.leaves[index];
    if (index === 0) return this.leftoverFactor * this.unseenValue;
    return -NOT_GOING_OUT_COST - this.leftoverFactor * faceValue;
  }

  /** `leave` is sorted. */
  ofLeave(leave: readonly Tile[]): number {
    const { tileSet } = this.rules;
    return this.ofLeaveAt(indexOfSorted(leave, tileSet.letters.length), tilesValue(leave, tileSet));
  }

  /** What the first play loses by vowels beside premium squares. Its word starts at cell `first`. */
  openingCost(word: ArrayLike<Tile>, from: number, first: number, last: number): number {
    const { board } = this;
    if (board.tileCount > 0) return 0;
    let exposed = 0;
    for (let cell = first; cell <= last; cell++) {
      if (this.vowels[letterOf(word[from + cell - first])] && board.isBesidePremium(cell))
        exposed++;
    }
    return exposed * EXPOSED_VOWEL_COST;
  }
}
