/**
 * Shares a pre-endgame's search among its moves. Each is looked at in levels, every one several
 * times the work of the last, and the further down the order a move stands, the fewer it is due.
 * Each stage makes every move due one more, so the search widens as it deepens and can stop at any time.
 */
import { isBingo } from '../../game/move';
import { moversLead, type Position } from '../../game/position';
import {
  effortAfter,
  listedFirst,
  type Allowance,
  type MoveToSolve,
  type Solved,
  type Plan,
  type Rounds,
} from '../endgame/plan';
import { QUICK_EFFORT } from './candidates';
import { Contender } from './contender';
import { dealsOf, MOST_SAMPLED, type Deals } from './draws';

/** The deals of a first look. */
const FIRST_DEALS = 12;
/** Past this, more effort is lost in the guesses at what is played while the bag has tiles. */
const MOST_EFFORT_ON_GUESSES = 10;
/** For each unit of effort, about so many of the opponent's replies are weighed, over all deals. */
const REPLIES_IN_ALL = 36;
/** After this share of the budget, proving the leader and the tried moves comes first. */
const SHARE_BEFORE_PROOF = 0.4;
/** Once those are proved, the search ends when every other move has had this many looks. */
const LEVELS_TO_RULE_OUT = 3;
const MOVES_A_ROUND = 24;
/** The moves that are valued however small the budget. */
const FEWEST_SHOWN = 3;
/** What a point of spread, and one of equity, count beside a win. Equity fades as deals are met. */
const SPREAD_WEIGHT = 0.001;
const SAMPLED_SPREAD_WEIGHT = 0.0001;
const EQUITY_WEIGHT = 0.05;

interface Look {
  deals: number;
  effort: number;
  replies: number;
}

export class PreEndgamePlan implements Plan {
  private readonly deals: Deals;
  /** The leader, then the rest by their promise. Those not yet looked at come last. */
  private order: Contender[];
  /** Shown whatever their rank. */
  private readonly kept: Contender[];
  /** The level at which a move has met enough deals to be shown. */
  private readonly shownLevel: number;
  private stage = 1;

  constructor(
    position: Position,
    candidates: MoveToSolve[],
    private readonly top: number,
    private readonly allowance: Allowance,
    seed = 1,
  ) {
    const deals = (this.deals = dealsOf(position, seed));
    this.order = candidates.map((each) => new Contender(each, deals, moversLead(position)));
    const bingo = this.order.find(({ move }) => isBingo(move, position.rules));
    this.kept = this.order.filter((each) => each.isTried || each === bingo);
    this.shownLevel = !deals.isSample && deals.all.length > FIRST_DEALS ? 2 : 1;
  }

  *rounds(): Rounds {
    const first = new Set([...this.order.slice(0, FEWEST_SHOWN), ...this.kept]);
    yield* this.promote([...first], Infinity);
    while (this.allowance.spent() < 1) {
      const unproved = this.toProve();
      const due = unproved.length > 0 ? unproved : this.due();
      if (due.length > 0) yield* this.promote(due, 1);
      else if (this.isFinished()) return;
      else this.stage++;
    }
  }

  outcome(): Solved {
    const guide = this.guide();
    const seen = this.order.filter(({ level }) => level > 0);
    const sure = seen.filter((each, rank) => this.isTrusted(each, rank));
    const trusted = sure.some(({ isUnlisted }) => !isUnlisted) ? sure : seen;
    const shown = [
      ...new Set([...trusted.slice(0, Math.max(this.top, FEWEST_SHOWN)), ...this.kept]),
    ];
    const ranked = listedFirst(this.byResults(shown, guide)).filter(
      (each, rank) => rank < this.top || this.kept.includes(each),
    );
    const moves = ranked.map((each) => each.valued(guide, ranked[0]));
    return {
      moves,
      isEstimate: moves.some(({ proved }, rank) => !proved && (rank === 0 || ranked[rank].isTried)),
      lines: this.order.reduce((sum, { endgames }) => sum + endgames, 0),
    };
  }

  private lookAt(level: number): Look {
    const { all, isSample } = this.deals;
    if (isSample) return { deals: FIRST_DEALS << (level - 1), effort: QUICK_EFFORT, replies: 1 };
    if (level < this.shownLevel) return { deals: FIRST_DEALS, effort: 0, replies: 1 };
    let effort = 0;
    for (let each = this.shownLevel; each < level; each++) effort = effortAfter(effort);
    const replies = Math.floor((effort * REPLIES_IN_ALL) / Math.max(all.length, FIRST_DEALS));
    return {
      deals: all.length,
      effort,
      replies: effort <= QUICK_EFFORT ? 1 : Math.max(3, replies),
    };
  }

  private isExhausted(contender: Contender): boolean {
    if (this.deals.isSample) return contender.dealCount >= MOST_SAMPLED;
    if (contender.isProved()) return true;
    return (
      !contender.emptiesBag && this.lookAt(contender.level + 1).effort > MOST_EFFORT_ON_GUESSES
    );
  }

  private levelDue(contender: Contender, rank: number, stage: number): number {
    if (contender.isTried) return stage;
    // A sample doubles with each level, and a search grows faster.
    const behind = this.deals.isSample
      ? Math.floor(Math.log2(rank / 3 + 1))
      : Math.ceil(Math.log2(rank / 2 + 1) / Math.log2(3));
    return Math.max(stage - behind, rank < Math.min(this.top, 2 ** stage) ? this.shownLevel : 0);
  }

  private due(): Contender[] {
    return this.order
      .filter(
        (each, rank) =>
          each.level < this.levelDue(each, rank, this.stage) && !this.isExhausted(each),
      )
      .slice(0, this.deals.isSample ? MOVES_A_ROUND >> 2 : MOVES_A_ROUND);
  }

  private toProve(): Contender[] {
    if (this.deals.isSample || this.allowance.spent() < SHARE_BEFORE_PROOF) return [];
    // With many deals, a move that leaves tiles in the bag would take all the time and prove nothing.
    const canSettle = (each: Contender): boolean => each.emptiesBag || this.shownLevel === 1;
    return this.order.filter(
      (each, rank) => (rank === 0 || each.isTried) && canSettle(each) && !this.isExhausted(each),
    );
  }

  private isFinished(): boolean {
    const enough = this.shownLevel + LEVELS_TO_RULE_OUT;
    return this.order.every(
      (each, rank) =>
        this.isExhausted(each) || (rank >= this.top && !each.isTried && each.level >= enough),
    );
  }

  /** A move that has only just risen may owe its place to too quick a look. */
  private isTrusted(contender: Contender, rank: number): boolean {
    const level = Math.max(this.shownLevel, this.levelDue(contender, rank, this.stage - 1));
    return contender.level >= level || this.isExhausted(contender);
  }

  /** Gives each its next look. */
  private *promote(contenders: Contender[], until: number): Rounds {
    const looks = contenders.map(({ level }) => this.lookAt(level + 1));
    const asked = contenders.flatMap((contender, at) => {
      const { deals, effort, replies } = looks[at];
      return contender
        .probesFor(deals, effort, replies)
        .map(([probe, deal]) => ({ contender, probe, deal }));
    });
    // Probes of one deal share the opponent's list of plays.
    asked.sort((a, b) => a.deal.inAnyOrder - b.deal.inAnyOrder);
    const answers = yield { probes: asked.map(({ probe }) => probe), until };
    const unfinished = new Set<Contender>();
    for (const [at, { contender, probe, deal }] of asked.entries()) {
      const answer = answers[at];
      if (answer) contender.learn(deal, probe.effort, answer);
      else unfinished.add(contender);
    }
    for (const [at, contender] of contenders.entries()) {
      if (unfinished.has(contender)) continue;
      contender.level++;
      contender.dealCount = Math.min(looks[at].deals, this.deals.all.length);
    }
    this.rank(contenders);
  }

  private rank(changed: Contender[]): void {
    const guide = this.guide();
    const seen = this.order.filter(({ level }) => level > 0);
    for (const each of this.deals.isSample ? seen : changed) {
      if (each.level === 0) continue;
      const prior = this.deals.isSample
        ? (EQUITY_WEIGHT * (each.estimate - guide.estimate)) / each.dealCount
        : 0;
      each.promise = each.mean('chance', guide) + SPREAD_WEIGHT * each.mean('value', guide) + prior;
    }
    seen.sort((a, b) => b.promise - a.promise);
    const front = seen.filter(({ level }) => level >= this.shownLevel).slice(0, MOVES_A_ROUND);
    const [leader] = listedFirst(this.deals.isSample ? front : this.byResults(front, guide));
    const others = [...seen, ...this.order.filter(({ level }) => level === 0)];
    if (leader) this.order = [leader, ...others.filter((each) => each !== leader)];
  }

  /** The move that has met most deals. */
  private guide(): Contender {
    return this.order.reduce((most, each) => (each.dealCount > most.dealCount ? each : most));
  }

  /** By wins and then spread. In a sample, a stray win must not outweigh many points. */
  private byResults(contenders: Contender[], guide: Contender): Contender[] {
    const weight = this.deals.isSample ? SAMPLED_SPREAD_WEIGHT : 0;
    const rows = contenders.map((contender) => {
      const value = contender.mean('value', guide);
      return { contender, value, wins: contender.winChance(guide) + weight * value };
    });
    return rows
      .sort((a, b) => b.wins - a.wins || b.value - a.value)
      .map(({ contender }) => contender);
  }
}
