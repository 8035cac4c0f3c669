/** Plays candidate moves out against racks dealt at random. */
import { finalScores, isOver } from '../../game/ending';
import { isBingo, placedBy, type Move } from '../../game/move';
import {
  bagSize,
  moversLead,
  rackOf,
  unseenTiles,
  withRacks,
  type Position,
} from '../../game/position';
import type { PlacedTile } from '../../rules/board';
import { dealtBag, playAndDraw, shuffled, type Bag } from '../bag';
import type { MoveGenerator } from '../move-generator';
import { Random } from '../random';
import { finalChance, winChance } from '../win-chance';
import { addSample, emptyTally, type LineEnd, type Tally } from './tally';

/** Samples `first` to `end - 1`, for those candidates that are still `running`. */
export interface Batch {
  /** Only the mover's rack is looked at. */
  position: Position;
  /** Their words are not checked: a play stands. */
  candidates: Move[];
  running: number[];
  seed: number;
  first: number;
  end: number;
}

/** The reply, and the mover's next turn. */
const PLIES = 2;

/** Whether the bag could be empty by the mover's next turn. */
export const playsToTheEnd = (position: Position): boolean =>
  unseenTiles(position).length <= (PLIES + 1) * position.rules.rackSize;

export class Simulator {
  /** The generator needs leave values, and rules with win chances. Its board is overwritten. */
  constructor(private readonly generator: MoveGenerator) {}

  /** The best moves by equity, then the best bingo if it is not among them. */
  candidates(position: Position, count: number): Move[] {
    const { generator } = this;
    const rack = rackOf(position);
    const best = (most: number): Move[] =>
      generator.bestPlays(rack, most, 'equity').map(({ move }) => move);
    const usesAll = (move: Move): boolean => isBingo(move, position.rules);
    generator.board.set(position.board);
    const leading = best(count);
    if (leading.some(usesAll) || generator.bingos(rack).count === 0) return leading;
    return [...leading, ...best(Infinity).filter(usesAll).slice(0, 1)];
  }

  /** A sample's tiles depend only on the seed and its number, and all candidates get the same. */
  playOut({ position, candidates, running, seed, first, end }: Batch): Tally {
    const { rules, board } = this.generator;
    const lead = moversLead(position);
    const moverFirst = { ...position, player: 0, scores: [lead, 0] };
    const unseen = unseenTiles(position);
    const plies = playsToTheEnd(position) ? Infinity : PLIES;
    const deals = Array.from({ length: end - first }, (_, at) => {
      const tiles = shuffled(unseen, new Random(seed, 2 * (first + at)));
      const racks = [rackOf(position), tiles.splice(0, rules.rackSize)];
      return { start: withRacks(moverFirst, racks), tiles };
    });
    board.set(position.board);
    const ends = running.map((index) => {
      const move = candidates[index];
      board.put(placedBy(move));
      const lines = deals.map(({ start, tiles }, at) => {
        const bag = dealtBag(tiles.slice(), new Random(seed, 2 * (first + at) + 1));
        return this.playOn(playAndDraw(start, move, bag), bag, plies, lead);
      });
      board.lift(placedBy(move));
      return lines;
    });
    const tally = emptyTally(candidates.length);
    for (const at of deals.keys()) {
      addSample(
        tally,
        running,
        ends.map((lines) => lines[at]),
      );
    }
    return tally;
  }

  /** Both players move by equity. The generator's board is left as it was. */
  private playOn(position: Position, bag: Bag, plies: number, firstLead: number): LineEnd {
    const { generator } = this;
    const laid: PlacedTile[][] = [];
    const leaves = [0, 0];
    for (let ply = 1; ply <= plies && !isOver(position); ply++) {
      const { move, value } = generator.bestMove(rackOf(position));
      leaves[position.player] = value - move.score;
      position = playAndDraw(position, move, bag);
      if (move.kind !== 'play' || ply === plies || isOver(position)) continue;
      generator.board.put(move.placed);
      laid.push(move.placed);
    }
    for (const placed of laid.reverse()) generator.board.lift(placed);
    if (isOver(position)) {
      const [own, other] = finalScores(position);
      return { spread: own - other - firstLead, winChance: finalChance(own - other) };
    }
    const { scores, rackSizes } = position;
    const lead = scores[0] - scores[1];
    const opponentsChance = winChance({
      lead: -lead,
      bagSize: bagSize(position),
      otherLeave: leaves[0],
      ownLeave: leaves[1],
      tilesLeft: { own: rackSizes[1], other: rackSizes[0] },
    });
    return { spread: lead - firstLead + leaves[0] - leaves[1], winChance: 1 - opponentsChance };
  }
}
