/** The best move of many racks, on boards from self-play. */
import { refill } from '../../lib/engine/bag';
import type { LeaveValues } from '../../lib/engine/leave-values';
import type { MoveGenerator } from '../../lib/engine/move-generator';
import { FULL_RACK, sortedTiles } from '../../lib/engine/multiset-index';
import type { Random } from '../../lib/engine/random';
import { playGame } from '../../lib/engine/self-play';
import { subtractTiles, type Tile } from '../../lib/rules/tiles';
import { indexOfSorted, TILE_KINDS } from './english-sets';

/** Racks on one board are compared with each other, which takes the board's luck out. */
export const RACKS_PER_BOARD = 12;
const RARE_TILES_DEALT = 2;
const LEAVES_REMEMBERED = 4096;

export class Samples {
  count = 0;
  /** Sorted, `FULL_RACK` tiles each. */
  readonly racks: Uint8Array;
  private readonly scores: Int16Array;
  private readonly leaveIndexes: Int32Array;
  private readonly recentLeaves: Tile[][] = [[]];

  constructor(capacity: number) {
    this.racks = new Uint8Array(capacity * FULL_RACK);
    this.scores = new Int16Array(capacity);
    this.leaveIndexes = new Int32Array(capacity);
  }

  /** The leave is valued afresh, so that a sample stays useful in later rounds. */
  equity(sample: number, leaves: LeaveValues): number {
    return this.scores[sample] + leaves[this.leaveIndexes[sample]];
  }

  addBoards(boards: number, generator: MoveGenerator, random: Random): void {
    const end = this.count + boards * RACKS_PER_BOARD;
    while (this.count < end) {
      playGame(generator, random, (rack, bag) => {
        if (this.count === end || generator.board.tileCount === 0 || bag.length < FULL_RACK) return;
        const pool = [...rack, ...bag];
        for (let deal = 0; deal < RACKS_PER_BOARD; deal++) {
          const wanted = this.wantedTiles(deal, random);
          const { left, missing } = subtractTiles(pool, wanted);
          const dealt = refill(subtractTiles(wanted, missing).left, left, FULL_RACK, random);
          this.add(sortedTiles(dealt), generator);
        }
      });
    }
  }

  /** A third of the racks hold rare tiles on purpose, and half build on a leave that was chosen. */
  private wantedTiles(deal: number, random: Random): Tile[] {
    if (deal % 2 === 0) return this.recentLeaves[random.below(this.recentLeaves.length)];
    const length = deal % 6 === 1 ? 0 : RARE_TILES_DEALT;
    return Array.from({ length }, () => random.below(TILE_KINDS));
  }

  private add(rack: Tile[], generator: MoveGenerator): void {
    const { score, leave } = generator.bestMove(rack).move;
    const sample = this.count++;
    this.racks.set(rack, sample * FULL_RACK);
    this.scores[sample] = score;
    this.leaveIndexes[sample] = indexOfSorted(leave);
    this.recentLeaves[sample % LEAVES_REMEMBERED] = leave;
  }
}
