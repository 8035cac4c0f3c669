/** Prices every way to add one play to a candidate: each place, with each choice of blanks. */
import { findCauses } from '../../audit/causes';
import { rackTilesOf, type PlacedTile } from '../../rules/board';
import { scorePlay } from '../../rules/scoring';
import { BLANK, BLANK_FLAG, isBlank, rackTileOf, subtractTiles } from '../../rules/tiles';
import type { Candidate, Branch } from './candidate';
import type { Clue, Sheet } from './clues';
import { CAUSE_COST, CHEAPEST_SLIP, COST } from './costs';
import { findFits, type Fit } from './fits';

/** Looking for a slip's cause takes about as long as trying a word on this many boards. */
const WORK_OF_CAUSES = 3;
const MOST_HIDDEN_BLANKS = 3;
/** The score at which half of `COST.lowScore` is left. */
const MODEST_SCORE = 20;

export class Extender {
  /** In boards tried. */
  work = 0;
  /** Many candidates differ only far from the play, so they share its slips. */
  private readonly slipCosts = new Map<number, number>();

  constructor(
    private readonly sheet: Sheet,
    private readonly clue: Clue,
  ) {}

  /** The continuations that cost at most `limit` in all. */
  extend(from: Candidate, limit: number): Branch[] {
    const { clue, sheet } = this;
    const { path: previous } = from;
    const budget = limit - previous.cost;
    const isWhole = from.isWhole && !clue.followsLostTurn;
    const paths: Branch[] = [];
    this.work++;
    if (isWhole || !from.isEmpty || clue.position) {
      for (const fit of findFits(from.board, from.isEmpty, clue, sheet, budget)) {
        this.addReadings(from, fit, budget, paths);
      }
    }
    const cost = this.noPlaceCost(isWhole);
    if (cost <= budget)
      paths.push({ previous, cost: previous.cost + cost, strain: previous.strain + cost });
    return paths;
  }

  private noPlaceCost(isWhole: boolean): number {
    const { position, withdrawn, isUnlisted } = this.clue;
    if (position) return isWhole ? COST.noPlaceWhereWritten : COST.noPlace;
    if (withdrawn || !isWhole) return COST.noPlaceOnIncompleteBoard;
    return isUnlisted ? COST.noPlaceForUnlistedWord : COST.noPlace;
  }

  private addReadings(from: Candidate, fit: Fit, budget: number, paths: Branch[]): void {
    const { clue } = this;
    const { path: previous } = from;
    const isTooLong = from.isWhole && fit.placed.length > from.rackSizes[clue.player];
    const placeCost = fit.cost + (isTooLong ? COST.wrongTileCount : 0);
    const blanksLeft = clue.mayHideBlanks ? Math.min(from.unplayed[BLANK], MOST_HIDDEN_BLANKS) : 0;

    /** `hidden` has a bit for each placed tile that is read as a blank. */
    const visit = (
      hidden: number,
      count: number,
      next: number,
      score: number,
      blankCost: number,
    ): void => {
      const floor = placeCost + blankCost;
      if (floor > budget) return;
      const isSlip = clue.score !== undefined && score !== clue.score;
      const isUnexplained = isSlip && score !== clue.totalChange;
      // A withdrawn play leaves no trace that could bear out a slip.
      const isOpen =
        !isUnexplained || (floor + CHEAPEST_SLIP <= budget && (!clue.withdrawn || !!clue.position));
      if (isOpen) {
        const placed = hidden === 0 ? fit.placed : withBlanks(fit.placed, hidden);
        let strain = placeCost + this.tileCost(from, placed);
        if (!isUnexplained) strain += isSlip ? COST.onlyTotalAgrees : 0;
        else if (strain + blankCost + CHEAPEST_SLIP > budget) strain = Infinity;
        else strain += this.slipCost(from, fit, hidden, placed);
        const lowScore =
          clue.score === undefined ? (COST.lowScore * MODEST_SCORE) / (MODEST_SCORE + score) : 0;
        const cost = strain + blankCost + lowScore;
        if (cost <= budget) {
          const move = { across: fit.across, placed, score, isSlip };
          paths.push({
            previous,
            move,
            cost: previous.cost + cost,
            strain: previous.strain + strain,
          });
        }
      }
      for (let at = next; count < blanksLeft && at < fit.placed.length; at++) {
        if (isBlank(fit.placed[at].tile)) continue;
        visit(
          hidden | (1 << at),
          count + 1,
          at + 1,
          score - fit.worths[at],
          blankCost + this.blankCost(fit, at),
        );
      }
    };
    visit(0, 0, 0, fit.score, 0);
  }

  private blankCost({ placed }: Fit, at: number): number {
    const { rackSize, tileSet } = this.sheet.rules;
    if (this.clue.rack?.includes(BLANK)) return COST.blankOnRack;
    const base = placed.length === rackSize ? COST.blankInBingo : COST.blankElsewhere;
    return base + COST.blankLetterValue * tileSet.values[placed[at].tile];
  }

  private tileCost({ unplayed }: Candidate, placed: readonly PlacedTile[]): number {
    let cost = 0;
    for (const { tile } of placed) if (--unplayed[rackTileOf(tile)] < 0) cost += COST.tileNotInSet;
    for (const { tile } of placed) unplayed[rackTileOf(tile)]++;
    if (!this.clue.rack) return cost;
    const used = rackTilesOf(placed);
    // A rack that lacks more than two is simply not this play's rack.
    return (
      cost + COST.tileNotOnRack * Math.min(2, subtractTiles(this.clue.rack, used).missing.length)
    );
  }

  private slipCost({ board }: Candidate, fit: Fit, hidden: number, placed: PlacedTile[]): number {
    const key = fit.context * 0x10000 + hidden;
    let cost = this.slipCosts.get(key);
    if (cost === undefined) {
      this.work += WORK_OF_CAUSES;
      const { rules } = this.sheet;
      const { score: recorded = 0, isUnlisted } = this.clue;
      const play = scorePlay(board, placed, fit.across, rules);
      const miss = Math.abs(play.score - recorded);
      cost = Math.min(
        miss <= 2 || miss === 10 ? COST.nearMiss : COST.arbitrarySlip,
        ...findCauses(play, recorded, rules).map(({ code }) => CAUSE_COST[code]),
      );
      if (isUnlisted) cost += COST.slipInUnlistedWord;
      this.slipCosts.set(key, cost);
    }
    return cost;
  }
}

function withBlanks(placed: readonly PlacedTile[], hidden: number): PlacedTile[] {
  return placed.map((each, at) =>
    hidden & (1 << at) ? { square: each.square, tile: each.tile | BLANK_FLAG } : each,
  );
}
