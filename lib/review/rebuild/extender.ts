/** Every way to add one play to a candidate: each place, each other spelling, or no place at all. */
import type { PlacedTile } from '../../rules/board';
import type { Tile } from '../../rules/tiles';
import type { Branch, Candidate } from './candidate';
import type { Clue, Sheet } from './clues';
import { COST } from './costs';
import { FitFinder, type Fit, type KnownLines, type BoardLine } from './fits';
import { Readings } from './readings';
import { otherSpellings } from './spellings';
import { mismatchCost, spellAlong } from './unwritten-play';

/** Other spellings are many, so they are tried only on the likeliest boards. */
const MOST_BOARDS_RESPELT = 25;
/** Spelling the spare tiles' words in a line is far slower, so one play gets only this many. */
const MOST_LINES_SPELT = 90;
/** In boards tried. */
const WORK_OF_SPELLING = 100;

export class Extender {
  private boardsTried = 0;
  private readonly readings: Readings;
  private readonly lines: KnownLines = new Map();
  private readonly respeltLines: KnownLines = new Map();
  private spellings: Tile[][] | undefined;
  private boardsRespelt = 0;
  /** By the tile that makes the written word, where the play has one. */
  private readonly speltLines = new Map<string, KnownLines>();
  private linesSpelt = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly clue: Clue,
  ) {
    this.readings = new Readings(sheet, clue);
  }

  /** In boards tried. */
  get work(): number {
    return this.boardsTried + this.readings.work;
  }

  /** The continuations that cost at most `limit` in all. Ask for the likeliest candidates first. */
  extend(from: Candidate, limit: number): Branch[] {
    const { clue, sheet } = this;
    const { path: previous } = from;
    const budget = limit - previous.cost;
    const isWhole = from.isWhole && !clue.followsLostTurn;
    const paths: Branch[] = [];
    this.boardsTried += clue.fillings?.length || 1;
    const finder = new FitFinder(from, clue, sheet);
    let cost = this.noPlaceCost(isWhole);
    if (clue.isUnwritten) this.addUnwritten(from, finder, budget, paths);
    else if (isWhole || !from.isEmpty || clue.position) {
      for (const fit of this.fitsOn(finder, budget)) {
        this.readings.add(from, fit, budget, paths);
        const mayBeCrossWord = fit.placed.length === 1 && fit.score < (clue.score ?? 0);
        if (!mayBeCrossWord || clue.position) continue;
        cost = Math.min(cost, COST.crossWordWritten);
        if (isWhole && !clue.withdrawn) this.addUnwritten(from, finder, budget, paths, fit);
      }
    }
    if (isWhole && !sheet.hasNewTilesOnly) this.addRespellings(from, finder, budget, paths);
    if (cost <= budget)
      paths.push({ previous, cost: previous.cost + cost, strain: previous.strain + cost });
    return paths;
  }

  private fitsOn(finder: FitFinder, budget: number): Fit[] {
    const { clue, sheet } = this;
    const fits = finder.ofAny(clue.fillings ?? [clue.word], budget, this.lines);
    if (!sheet.hasNewTilesOnly || clue.position) return fits;
    const phonyCost = clue.isUnlisted ? COST.unlistedWord : 0;
    return [
      ...fits
        .filter(({ placed }) => placed.length === clue.word.length)
        .map((fit) => ({ ...fit, cost: fit.cost + phonyCost })),
      ...finder.through(budget),
    ];
  }

  private noPlaceCost(isWhole: boolean): number {
    const { position, withdrawn, isUnlisted } = this.clue;
    if (position) return isWhole ? COST.noPlaceWhereWritten : COST.noPlace;
    if (withdrawn || !isWhole) return COST.noPlaceOnIncompleteBoard;
    return isUnlisted ? COST.noPlaceForUnlistedWord : COST.noPlace;
  }

  /** The plays of spare tiles that have the clue's score, and make `crossWord` if it is given. */
  private addUnwritten(
    from: Candidate,
    finder: FitFinder,
    budget: number,
    paths: Branch[],
    crossWord?: Fit,
  ): void {
    const { spare, rules } = this.sheet;
    const { score } = this.clue;
    const cost = crossWord ? COST.crossWordOfFoundPlay : COST.lostPlayFound;
    if (!spare || score === undefined || cost > budget) return;
    const hook: PlacedTile | undefined = crossWord?.placed[0];
    const holdsHook = ({ across, index }: BoardLine): boolean =>
      !hook ||
      (across !== crossWord?.across &&
        index ===
          (across ? Math.floor(hook.square / rules.layout.size) : hook.square % rules.layout.size));
    const key = JSON.stringify([hook, crossWord?.across]);
    const known: KnownLines = this.speltLines.get(key) ?? new Map();
    this.speltLines.set(key, known);
    const fits = finder.inEachLine(budget, known, (line, found) => {
      if (!holdsHook(line) || this.linesSpelt++ >= MOST_LINES_SPELT) return;
      if (hook) this.boardsTried += WORK_OF_SPELLING;
      spellAlong(line, from, this.sheet, hook, (offset, word) => {
        finder.tryAt(line, offset, word, 0, found);
        // Blanks only lower a score.
        if ((found.at(-1)?.score ?? score) < score) found.pop();
      });
    });
    this.boardsTried += fits.length / 10;
    for (const fit of fits)
      this.readings.add(from, fit, budget, paths, cost + mismatchCost(fit.placed, spare));
  }

  private addRespellings(
    from: Candidate,
    finder: FitFinder,
    budget: number,
    paths: Branch[],
  ): void {
    const { clue, sheet } = this;
    const cost = clue.isUnlisted ? COST.miscopiedAsUnlisted : COST.miscopiedAsListed;
    if (cost > budget || clue.position || clue.withdrawn || clue.score === undefined) return;
    if (clue.word.length === 0 || clue.fillings || this.boardsRespelt++ >= MOST_BOARDS_RESPELT)
      return;
    this.spellings ??= otherSpellings(clue.word, sheet);
    this.boardsTried += this.spellings.length;
    const fits = [
      ...finder.through(budget - cost),
      ...finder.ofAny(this.spellings, budget - cost, this.respeltLines),
    ];
    const seen = new Set<string>();
    for (const fit of fits) {
      const before = paths.length;
      this.readings.add(from, fit, budget, paths, cost);
      if (paths.length === before) continue;
      // A dropped letter that was on the board is found both ways.
      const key = JSON.stringify(fit.placed);
      if (seen.has(key)) paths.length = before;
      seen.add(key);
    }
  }
}
