/** Prices every way to add one play to a candidate: each place, with each choice of blanks. */
import { findCauses } from '../../audit/causes';
import { isLeftoverGain } from '../../audit/extra-points';
import { rackTilesOf, type PlacedTile } from '../../rules/board';
import { scorePlay } from '../../rules/scoring';
import {
  BLANK,
  BLANK_FLAG,
  isBlank,
  rackTileOf,
  subtractTiles,
  tilesValue,
  type Tile,
} from '../../rules/tiles';
import { unplayedValue, type Branch, type Candidate, type Laying } from './candidate';
import type { Clue, Sheet } from './clues';
import { CAUSE_COST, CHEAPEST_SLIP, COST } from './costs';
import { findFits, findFitsThrough, type Fit } from './fits';
import { otherSpellings } from './spellings';

/** Looking for a slip's cause takes about as long as trying a word on this many boards. */
const WORK_OF_CAUSES = 3;
const MOST_HIDDEN_BLANKS = 3;
/** The score at which half of `COST.lowScore` is left. */
const MODEST_SCORE = 20;
/** Other spellings are many, so they are tried only on the likeliest boards. */
const MOST_BOARDS_RESPELT = 25;

export class Extender {
  /** In boards tried. */
  work = 0;
  /** Many candidates differ only far from the play, so they share its slips. */
  private readonly slipCosts = new Map<number, number>();
  private spellings: Tile[][] | undefined;
  private boardsRespelt = 0;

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
    this.work += clue.fillings?.length || 1;
    let cost = this.noPlaceCost(isWhole);
    if (isWhole || !from.isEmpty || clue.position) {
      for (const fit of this.fitsOn(from, budget)) {
        this.addReadings(from, fit, budget, paths);
        const mayBeCrossWord = fit.placed.length === 1 && fit.score < (clue.score ?? 0);
        if (mayBeCrossWord && !clue.position) cost = Math.min(cost, COST.crossWordWritten);
      }
    }
    if (isWhole && !sheet.hasNewTilesOnly) this.addRespellings(from, budget, paths);
    if (cost <= budget)
      paths.push({ previous, cost: previous.cost + cost, strain: previous.strain + cost });
    return paths;
  }

  private fitsOn({ board, isEmpty }: Candidate, budget: number): Fit[] {
    const { clue, sheet } = this;
    const fits = findFits(board, isEmpty, clue, sheet, budget);
    if (!sheet.hasNewTilesOnly || clue.position) return fits;
    const phonyCost = clue.isUnlisted ? COST.unlistedWord : 0;
    return [
      ...fits
        .filter(({ placed }) => placed.length === clue.word.length)
        .map((fit) => ({ ...fit, cost: fit.cost + phonyCost })),
      ...findFitsThrough(board, clue, sheet, budget),
    ];
  }

  private noPlaceCost(isWhole: boolean): number {
    const { position, withdrawn, isUnlisted } = this.clue;
    if (position) return isWhole ? COST.noPlaceWhereWritten : COST.noPlace;
    if (withdrawn || !isWhole) return COST.noPlaceOnIncompleteBoard;
    return isUnlisted ? COST.noPlaceForUnlistedWord : COST.noPlace;
  }

  private addRespellings(from: Candidate, budget: number, paths: Branch[]): void {
    const { clue, sheet } = this;
    const cost = clue.isUnlisted ? COST.miscopiedAsUnlisted : COST.miscopiedAsListed;
    if (cost > budget || clue.position || clue.withdrawn || clue.score === undefined) return;
    if (clue.word.length === 0 || clue.fillings || this.boardsRespelt++ >= MOST_BOARDS_RESPELT)
      return;
    this.spellings ??= otherSpellings(clue.word, sheet);
    this.work += this.spellings.length;
    const fits = [
      ...findFitsThrough(from.board, clue, sheet, budget - cost),
      ...this.spellings.flatMap((word) =>
        findFits(from.board, from.isEmpty, { ...clue, word }, sheet, budget - cost),
      ),
    ];
    // A dropped letter that was on the board is found both ways.
    const distinct = new Map(fits.map((fit) => [JSON.stringify(fit.placed), fit]));
    for (const fit of distinct.values())
      this.addReadings(from, { ...fit, cost: fit.cost + cost }, budget, paths, true);
  }

  /** A word that `isRespelt` needs its exact score to bear it out. */
  private addReadings(
    from: Candidate,
    fit: Fit,
    budget: number,
    paths: Branch[],
    isRespelt?: true,
  ): void {
    const { clue } = this;
    const { path: previous } = from;
    const isTooLong = from.isWhole && fit.placed.length > from.rackSizes[clue.player];
    const placeCost = fit.cost + (isTooLong ? COST.wrongTileCount : 0);
    const blanksLeft = clue.mayHideBlanks ? Math.min(from.unplayed[BLANK], MOST_HIDDEN_BLANKS) : 0;
    const { bonuses } = this.sheet;
    const mayGoOut =
      clue.mayHoldEnding && from.bag === 0 && fit.placed.length === from.rackSizes[clue.player];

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
      const extra = (clue.score ?? score) - score;
      const mayBeHabit = extra > 0 && !clue.withdrawn && (mayGoOut || bonuses.includes(extra));
      // A withdrawn play leaves no trace that could bear out a slip.
      const mayBeSlip = floor + CHEAPEST_SLIP <= budget && (!clue.withdrawn || !!clue.position);
      if (extra === 0 || (!isRespelt && (score === clue.totalChange || mayBeHabit || mayBeSlip))) {
        const placed = hidden === 0 ? fit.placed : withBlanks(fit.placed, hidden);
        const move: Laying = {
          across: fit.across,
          placed,
          score,
          isSlip: extra !== 0,
          isRespelt: isRespelt ?? fit.hasMoreLetters,
        };
        let strain = placeCost + this.tileCost(from, placed);
        if (move.isSlip) {
          let slip = Infinity;
          if (score === clue.totalChange) slip = COST.onlyTotalAgrees;
          else if (mayBeSlip && strain + blankCost + CHEAPEST_SLIP <= budget)
            slip = this.slipCost(from, fit, hidden, placed);
          const isEnding = mayBeHabit && mayGoOut && this.isLeftover(from, placed, extra);
          const habit = isEnding
            ? COST.mergedLeftover
            : mayBeHabit
              ? this.bonusCost(extra)
              : Infinity;
          move.isSlip = slip <= habit;
          strain += Math.min(slip, habit);
        }
        const lowScore =
          clue.score === undefined ? (COST.lowScore * MODEST_SCORE) / (MODEST_SCORE + score) : 0;
        const cost = strain + blankCost + lowScore;
        if (cost <= budget)
          paths.push({
            previous,
            move,
            cost: previous.cost + cost,
            strain: previous.strain + strain,
          });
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

  private isLeftover(from: Candidate, placed: readonly PlacedTile[], points: number): boolean {
    const { rules } = this.sheet;
    const value =
      unplayedValue(from, rules.tileSet) - tilesValue(rackTilesOf(placed), rules.tileSet);
    return isLeftoverGain(points, value, rules);
  }

  private bonusCost(points: number): number {
    const { bonuses, rules } = this.sheet;
    if (!bonuses.includes(points)) return Infinity;
    return points === rules.challengePoints ? COST.challengeBonus : COST.largerChallengeBonus;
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
