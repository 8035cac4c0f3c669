/** A thread's part of a simulation: it picks the candidates, and plays them out against dealt racks. */
import { isBingo, placedBy, type Move } from '../../game/move';
import { rackOf, unseenTiles, type Position } from '../../game/position';
import type { Tile } from '../../rules/tiles';
import type { MoveGenerator } from '../move-generator';
import { Random } from '../random';
import { inferLeave, type InferredLeave, type LastTurn } from './inference';
import { TurnLog } from './next-turns';
import { Playout } from './playout';

/** Samples `first` to `end - 1` of a move. Its words are not checked: a play stands. */
export interface Samples {
  move: Move;
  first: number;
  end: number;
}

export interface Batch {
  /** Tiles on the opponent's rack are taken as known. */
  position: Position;
  tasks: Samples[];
  plies: number;
  seed: number;
  /** Tiles that the opponent starts from, a rack for each sample in turn. */
  holdings?: InferredLeave['holdings'];
}

/** By sample: the points that the mover gained on the other player, and their chance of winning. */
export interface Lines {
  spreads: Float32Array;
  chances: Float32Array;
  /** Rows of a `TurnLog`. */
  turns: Int16Array;
  /** Of the longest. */
  plies: number;
}

export class Simulator {
  /** The generator's board is overwritten. */
  constructor(private readonly generator: MoveGenerator) {}

  /** The best moves by equity, then the best bingo if it is not among them. Absent without leave values. */
  candidates(position: Position, count: number): Move[] | undefined {
    const { generator } = this;
    if (!generator.ranksByEquity) return undefined;
    const rack = rackOf(position);
    const best = (most: number): Move[] =>
      generator.bestPlays(rack, most, 'equity').map(({ move }) => move);
    const usesAll = (move: Move): boolean => isBingo(move, position.rules);
    generator.board.set(position.board);
    const leading = best(count);
    if (leading.some(usesAll) || generator.bingos(rack).count === 0) return leading;
    return [...leading, ...best(Infinity).filter(usesAll).slice(0, 1)];
  }

  infer(
    position: Position,
    lastTurn: LastTurn,
    seed: number,
    trials: number,
  ): InferredLeave | undefined {
    return inferLeave(this.generator, position, lastTurn, new Random(seed, -1), trials);
  }

  /** A sample's tiles depend only on the seed and its number, so all candidates get the same. */
  playOut({ position, tasks, plies, seed, holdings }: Batch): Lines[] {
    const { board, leaves } = this.generator;
    if (!leaves) throw new Error('A simulation needs leave values.');
    const unseen = Uint8Array.from(unseenTiles(position));
    const known = position.racks[1 - position.player];
    const deal = new Uint8Array(unseen.length);
    return tasks.map(({ move, first, end }) => {
      board.set(position.board);
      board.put(placedBy(move));
      const search = this.generator.search();
      search.saveBoard();
      const playout = new Playout(search, leaves, position, move);
      const log = new TurnLog(search, board, first, end);
      const [spreads, chances] = [new Float32Array(end - first), new Float32Array(end - first)];
      let longest = 0;
      for (let sample = first; sample < end; sample++) {
        const random = new Random(seed, sample);
        deal.set(unseen);
        shuffleBehind(holdings?.[sample % holdings.length] ?? known, deal, random);
        playout.play(deal, random, plies, log.listenTo(sample));
        spreads[sample - first] = playout.spread;
        chances[sample - first] = playout.winChance;
        longest = Math.max(longest, playout.plies);
      }
      return { spreads, chances, turns: log.rows, plies: longest };
    });
  }
}

/** Brings the tiles `held` to the front, and shuffles the rest. */
function shuffleBehind(held: readonly Tile[], tiles: Uint8Array, random: Random): void {
  let front = 0;
  const bring = (from: number): void => {
    const tile = tiles[from];
    tiles[from] = tiles[front];
    tiles[front++] = tile;
  };
  for (const tile of held) if (tiles.includes(tile, front)) bring(tiles.indexOf(tile, front));
  while (front < tiles.length) bring(front + random.below(tiles.length - front));
}
