/** Plays candidate moves out against racks dealt at random. */
import { rackTilesOf, type PlacedTile } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { subtractTiles, type Tile } from '../../rules/tiles';
import { allTiles, shuffled } from '../bag';
import type { MoveGenerator } from '../move-generator';
import type { RankedMove } from '../move-ranker';
import { Random } from '../random';
import { finalChance, winChance } from '../win-chance';
import { DealtGame, type Candidate } from './dealt-game';
import { addSample, emptyTally, type LineEnd, type Tally } from './tally';

/** All that the mover knows. The other rack is no part of it. */
export interface KnownPosition {
  board: PlacedTile[];
  rack: Tile[];
  lead: number;
  /** How many turns in a row have scored nothing. */
  scoreless: number;
}

/** Samples `first` to `end - 1`, for those candidates that are still `running`. */
export interface Batch {
  position: KnownPosition;
  candidates: Candidate[];
  running: number[];
  seed: number;
  first: number;
  end: number;
}

/** The reply, and the mover's next turn. */
const PLIES = 2;

function unseenTiles({ board, rack }: KnownPosition, { tileSet }: RuleSet): Tile[] {
  const seen = [...rack, ...rackTilesOf(board)];
  return subtractTiles(allTiles(tileSet), seen).left;
}

/** Whether the bag could be empty by the mover's next turn. */
export const playsToTheEnd = (position: KnownPosition, rules: RuleSet): boolean =>
  unseenTiles(position, rules).length <= (PLIES + 1) * rules.rackSize;

export class Simulator {
  /** The generator needs leave values, and rules with win chances. Its board is overwritten. */
  constructor(private readonly generator: MoveGenerator) {}

  /** The best moves by equity, then the best bingo if it is not among them. */
  candidates({ board, rack }: KnownPosition, count: number): RankedMove[] {
    const { generator } = this;
    const isBingo = (move: RankedMove): boolean =>
      move.kind === 'play' && move.placed.length === generator.rules.rackSize;
    this.setBoard(board);
    const leading = generator.bestPlays(rack, count, 'equity');
    if (leading.some(isBingo) || generator.bingos(rack).count === 0) return leading;
    return [
      ...leading,
      ...generator.bestPlays(rack, Infinity, 'equity').filter(isBingo).slice(0, 1),
    ];
  }

  /** A sample's tiles depend only on the seed and its number, and all candidates get the same. */
  playOut({ position, candidates, running, seed, first, end }: Batch): Tally {
    const { rules, board } = this.generator;
    const { rack, lead, scoreless } = position;
    const unseen = unseenTiles(position, rules);
    const plies = playsToTheEnd(position, rules) ? Infinity : PLIES;
    const deals = Array.from({ length: end - first }, (_, at) =>
      shuffled(unseen, new Random(seed, 2 * (first + at))),
    );
    this.setBoard(position.board);
    const ends = running.map((index) => {
      const candidate = candidates[index];
      const placed = candidate.kind === 'play' ? candidate.placed : [];
      board.put(placed);
      const lines = deals.map((deal, at) => {
        const racks = [rack, deal.slice(0, rules.rackSize)];
        const random = new Random(seed, 2 * (first + at) + 1);
        const bag = deal.slice(rules.rackSize);
        const game = new DealtGame(rules, racks, bag, random, lead, scoreless);
        game.play(candidate);
        return this.playOn(game, plies, lead);
      });
      board.lift(placed);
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

  private setBoard(tiles: PlacedTile[]): void {
    this.generator.board.clear();
    this.generator.board.put(tiles);
  }

  /** Both players move by equity. The board is left as it was. */
  private playOn(game: DealtGame, plies: number, firstLead: number): LineEnd {
    const { generator } = this;
    const laid: PlacedTile[][] = [];
    const leaves = [0, 0];
    for (let ply = 1; ply <= plies && !game.isOver; ply++) {
      const move = generator.bestPlays(game.racks[game.player], 1, 'equity').at(0);
      leaves[game.player] = move ? move.equity - move.score : 0;
      game.play(move);
      if (move?.kind !== 'play' || ply === plies || game.isOver) continue;
      generator.board.put(move.placed);
      laid.push(move.placed);
    }
    for (const placed of laid.reverse()) generator.board.lift(placed);
    if (game.isOver) {
      const { finalLead } = game;
      return { spread: finalLead - firstLead, winChance: finalChance(finalLead) };
    }
    const opponentsChance = winChance({
      lead: -game.lead,
      bagSize: game.bag.length,
      otherLeave: leaves[0],
      ownLeave: leaves[1],
      tilesLeft: { own: game.racks[1].length, other: game.racks[0].length },
    });
    return {
      spread: game.lead - firstLead + leaves[0] - leaves[1],
      winChance: 1 - opponentsChance,
    };
  }
}
