/** One move of a pre-endgame, and what is known of it against each deal. */
import { placedBy, type Draw, type Move, type ValuedMove } from '../../game/move';
import { chanceOfEstimate, type Answer, type MoveToSolve, type Probe } from '../endgame/plan';
import { sortedTiles } from '../multiset-index';
import { ERRORS_IN_MARGIN, estimateOf } from '../simulation/standings';
import { finalChance } from '../win-chance';
import type { Deal, Deals } from './draws';

/** How one endgame came out. */
interface Cell extends Answer {
  effort: number;
  /** A win, tie or loss. */
  result: number;
  /** The same, allowing for a value that is not proved. */
  chance: number;
}

type Measure = 'value' | 'result' | 'chance';

export class Contender implements MoveToSolve {
  readonly move!: Move;
  estimate!: number;
  readonly ceiling!: number;
  readonly isTried?: boolean;
  readonly isUnlisted?: boolean;
  readonly emptiesBag: boolean;
  /** How many times it has been looked at, each harder than the last. */
  level = 0;
  /** It has been valued against so many of the first deals. */
  dealCount = 0;
  /** By how much it seems worth more of the search. */
  promise = -Infinity;
  private readonly cells = new Map<number, Cell>();

  constructor(
    candidate: MoveToSolve,
    private readonly deals: Deals,
    private readonly lead: number,
  ) {
    Object.assign(this, candidate);
    this.emptiesBag = placedBy(this.move).length >= deals.all[0].bag.length;
  }

  get endgames(): number {
    return this.cells.size;
  }

  isComplete(): boolean {
    return this.dealCount === this.deals.all.length;
  }

  isProved(): boolean {
    const { deals, cells } = this;
    return (
      !deals.isSample && this.isComplete() && [...cells.values()].every(({ proved }) => proved)
    );
  }

  /** The probes that bring the first `count` deals up to `effort`, each with its deal. */
  probesFor(count: number, effort: number, replies: number): [Probe, Deal][] {
    const wanted = new Map<number, [Probe, Deal]>();
    for (const deal of this.deals.all.slice(0, count)) {
      const cell = this.cellOf(deal);
      if (cell && (cell.proved || cell.effort >= effort)) continue;
      wanted.set(this.keyOf(deal), [
        { move: this.move, effort, replies, bag: this.bagOf(deal) },
        deal,
      ]);
    }
    return [...wanted.values()];
  }

  learn(deal: Deal, effort: number, answer: Answer): void {
    const lead = this.lead + answer.value;
    const result = finalChance(lead);
    const chance = answer.proved ? result : chanceOfEstimate(lead, effort);
    this.cells.set(this.keyOf(deal), { ...answer, effort, result, chance });
  }

  /**
   * Over all the deals that `guide` has met. Where this move has met fewer, the guide shows how
   * lucky those were.
   */
  mean(measure: Measure, guide: Contender): number {
    const own = this.meanOver(measure, this.dealCount);
    if (this.dealCount >= guide.dealCount) return own;
    return own + guide.meanOver(measure, guide.dealCount) - guide.meanOver(measure, this.dealCount);
  }

  valued(guide: Contender, best: Contender): ValuedMove {
    const { move, dealCount } = this;
    const [value, winChance] = [this.mean('value', guide), this.winChance(guide)];
    if (!this.deals.isSample) {
      const draws = this.isComplete() && { draws: this.draws() };
      return { move, value, winChance, proved: this.isProved(), ...draws };
    }
    const errors = (against?: Contender): { value: number; winChance: number } => ({
      value: this.standardError('value', against),
      winChance: this.standardError('chance', against),
    });
    const own = errors();
    const margins = {
      value: ERRORS_IN_MARGIN * own.value,
      winChance: ERRORS_IN_MARGIN * own.winChance,
    };
    return {
      move,
      value,
      winChance,
      proved: false,
      margins,
      gapErrors: errors(best),
      samples: dealCount,
    };
  }

  /** Where every deal is shown, it is the share of those that are won. */
  winChance(guide: Contender): number {
    return Math.min(1, Math.max(0, this.mean(this.deals.isSample ? 'chance' : 'result', guide)));
  }

  private draws(): Draw[] {
    const draws = new Map<number, Draw>();
    for (const deal of this.deals.all) {
      const cell = this.cellOf(deal);
      if (!cell) continue;
      const { value, result, proved } = cell;
      const ways = deal.ways + (draws.get(this.keyOf(deal))?.ways ?? 0);
      draws.set(this.keyOf(deal), {
        tiles: this.bagOf(deal),
        ways,
        value,
        winChance: result,
        proved,
      });
    }
    const order = ({ tiles }: Draw): string => String.fromCharCode(...tiles);
    return [...draws.values()].sort((a, b) => (order(a) < order(b) ? -1 : 1));
  }

  private meanOver(measure: Measure, count: number): number {
    let [sum, ways] = [0, 0];
    for (let at = 0; at < count; at++) {
      const deal = this.deals.all[at];
      sum += deal.ways * (this.cellOf(deal)?.[measure] ?? 0);
      ways += deal.ways;
    }
    return sum / ways;
  }

  /** Of the mean of a sample, or of its gap to another move's on the same deals. */
  private standardError(measure: Measure, against?: Contender): number {
    const count = Math.min(this.dealCount, against?.dealCount ?? Infinity);
    const values = this.deals.all
      .slice(0, count)
      .map((deal) => (this.cellOf(deal)?.[measure] ?? 0) - (against?.cellOf(deal)?.[measure] ?? 0));
    return estimateOf(values).error;
  }

  private keyOf(deal: Deal): number {
    return this.emptiesBag ? deal.inAnyOrder : deal.inOrder;
  }

  private cellOf(deal: Deal): Cell | undefined {
    return this.cells.get(this.keyOf(deal));
  }

  private bagOf({ bag }: Deal): number[] {
    return this.emptiesBag ? sortedTiles(bag) : bag;
  }
}
