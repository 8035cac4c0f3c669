/**
 * Shares a pre-endgame's search among its moves. Each is looked at in levels, every one several
 * times the work of the last, and the further down the order a move stands, the fewer it is due.
 * Each stage makes every move due one more, so the search widens as it deepens and can stop at any time.
 */
import { isBingo, type ValuedMove } from '../../game/move';
import { moversLead, type Position } from '../../game/position';
import type { Tile } from '../../rules/tiles';
import {
  listedFirst,
  type Allowance,
  type MoveToSolve,
  type Solved,
  type Plan,
  type Rounds,
} from '../endgame/plan';
import { meritOf } from '../simulation/standings';
import { Contender } from './contender';
import { dealsOf, type Deals } from './draws';
import { Looks } from './looks';
import { screen } from './screening';

/** After this share of the budget, proving the leader and the tried moves comes first. */
const SHARE_BEFORE_PROOF = 0.4;
/** Once those are proved, the search ends when every other move has had this many looks. */
const LEVELS_TO_RULE_OUT = 3;
const MOVES_A_ROUND = 24;
/** The best of a screening all get a first look at once. */
const SCREENED_FIELD = 6;
/** The moves that are valued however small the budget. */
const FEWEST_SHOWN = 3;
/** What a point of spread, and one of a move's estimate, count beside a win. The estimate fades as deals are met. */
const SPREAD_WEIGHT = 0.001;
const ESTIMATE_WEIGHT = 0.05;

export interface PreEndgameOptions {
  top: number;
  seed?: number;
  /** What the opponent probably holds, for each sampled deal in turn. */
  holdings?: Tile[][];
  /** A search that leaves doubt goes on, to at most so many times its limits. */
  overtime?: number;
  /** Whether a sample is too small to judge a tried move against a rival. */
  isUnsure(rival: ValuedMove, tried: ValuedMove): boolean;
}

export class PreEndgamePlan implements Plan {
  private readonly deals: Deals;
  /** The leader, then the rest by their promise. Those not yet looked at come last. */
  private order: Contender[];
  /** Shown whatever their rank. */
  private readonly kept: Contender[];
  private readonly looks: Looks;
  private stage = 1;
  /** The larger, the more a sample's work goes to the first few moves. */
  private focus = 1;

  constructor(
    private readonly position: Position,
    candidates: MoveToSolve[],
    private readonly allowance: Allowance,
    private readonly options: PreEndgameOptions,
  ) {
    const deals = (this.deals = dealsOf(position, options.seed ?? 1, options.holdings));
    this.order = candidates.map((each) => new Contender(each, deals, moversLead(position)));
    this.looks = new Looks(deals);
    const bingo = this.order.find(({ move }) => isBingo(move, position.rules));
    this.kept = this.order.filter((each) => each.isTried || each === bingo);
  }

  *rounds(): Rounds {
    const first = new Set([...this.order.slice(0, FEWEST_SHOWN), ...this.kept]);
    yield* this.promote([...first], Infinity);
    if (this.deals.isSample) yield* this.chooseField();
    while (this.allowance.spent() < 1) {
      const unproved = this.toProve();
      const due = unproved.length > 0 ? unproved : this.due();
      if (due.length > 0) yield* this.promote(due, 1);
      else if (this.isFinished()) return;
      else this.stage++;
    }
    const { overtime = 1 } = this.options;
    while (this.allowance.spent() < overtime) {
      const doubted = this.deals.isSample ? this.tooClose() : this.toProve();
      if (doubted.length === 0) return;
      yield* this.promote(doubted, overtime);
    }
  }

  outcome(): Solved {
    const guide = this.guide();
    const seen = this.order.filter(({ level }) => level > 0);
    const sure = seen.filter((each, rank) => this.isTrusted(each, rank));
    const trusted = sure.some(({ isUnlisted }) => !isUnlisted) ? sure : seen;
    const shown = [
      ...new Set([...trusted.slice(0, Math.max(this.options.top, FEWEST_SHOWN)), ...this.kept]),
    ];
    const ranked = listedFirst(this.byResults(shown, guide)).filter(
      (each, rank) => rank < this.options.top || this.kept.includes(each),
    );
    const moves = ranked.map((each) => each.valued(guide, ranked[0]));
    return {
      moves,
      isEstimate: moves.some(({ proved }, rank) => !proved && (rank === 0 || ranked[rank].isTried)),
      lines: this.order.reduce((sum, { endgames }) => sum + endgames, 0),
    };
  }

  private *chooseField(): Rounds {
    const screened = yield* screen(this.position, this.order, this.deals);
    if (!screened) return;
    this.order = screened;
    this.focus = 1.5;
    const field = screened.slice(0, SCREENED_FIELD).filter(({ level }) => level === 0);
    yield* this.promote(field, 1);
  }

  /** Of the tried moves and the rivals that they cannot yet be judged against, those seen least. */
  private tooClose(): Contender[] {
    const guide = this.guide();
    const seen = this.order.filter(({ level }) => level > 0);
    const front = seen.filter((each, rank) => !each.isUnlisted && this.isTrusted(each, rank));
    const rivals = this.byResults(front.slice(0, this.options.top), guide).slice(0, 2);
    const pairs = seen
      .filter(({ isTried }) => isTried)
      .flatMap((tried) => rivals.map((rival) => [rival, tried]))
      .filter(([rival, tried]) =>
        this.options.isUnsure(rival.valued(guide, rival), tried.valued(guide, rival)),
      );
    const open = [...new Set(pairs.flat())].filter((each) => !this.looks.isExhausted(each));
    return open.filter(({ level }) => open.every((other) => level <= other.level));
  }

  private levelDue(contender: Contender, rank: number, stage: number): number {
    if (contender.isTried) return Math.max(stage, this.looks.shownLevel);
    // A sample doubles with each level, and a search grows faster.
    const behind = this.deals.isSample
      ? Math.floor(this.focus * Math.log2(rank / 3 + 1))
      : Math.ceil(Math.log2(rank / 2 + 1) / Math.log2(3));
    return Math.max(
      stage - behind,
      rank < Math.min(this.options.top, 2 ** stage) ? this.looks.shownLevel : 0,
    );
  }

  private due(): Contender[] {
    return this.order
      .filter(
        (each, rank) =>
          each.level < this.levelDue(each, rank, this.stage) && !this.looks.isExhausted(each),
      )
      .slice(0, this.deals.isSample ? MOVES_A_ROUND >> 2 : MOVES_A_ROUND);
  }

  private toProve(): Contender[] {
    if (this.deals.isSample || this.allowance.spent() < SHARE_BEFORE_PROOF) return [];
    // With many deals, a move that leaves tiles in the bag would take all the time and prove nothing.
    const canSettle = (each: Contender): boolean =>
      each.emptiesBag || this.looks.shownLevel === 1 || each.level < this.looks.shownLevel;
    return this.order.filter(
      (each, rank) =>
        (rank === 0 || each.isTried) && canSettle(each) && !this.looks.isExhausted(each),
    );
  }

  private isFinished(): boolean {
    const enough = this.looks.shownLevel + LEVELS_TO_RULE_OUT;
    return this.order.every(
      (each, rank) =>
        this.looks.isExhausted(each) ||
        (rank >= this.options.top && !each.isTried && each.level >= enough),
    );
  }

  /** A move that has only just risen may owe its place to too quick a look. */
  private isTrusted(contender: Contender, rank: number): boolean {
    const level = Math.max(this.looks.shownLevel, this.levelDue(contender, rank, this.stage - 1));
    return contender.level >= level || this.looks.isExhausted(contender);
  }

  /** Gives each its next look. */
  private *promote(contenders: Contender[], until: number): Rounds {
    const looks = contenders.map(({ level }) => this.looks.at(level + 1));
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
        ? (ESTIMATE_WEIGHT * (each.estimate - guide.estimate)) / each.dealCount
        : 0;
      each.promise = each.mean('chance', guide) + SPREAD_WEIGHT * each.mean('value', guide) + prior;
    }
    seen.sort((a, b) => b.promise - a.promise);
    const front = seen
      .filter(({ level }) => level >= this.looks.shownLevel)
      .slice(0, MOVES_A_ROUND);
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
    const rows = contenders.map((contender) => {
      const value = contender.mean('value', guide);
      const chance = contender.winChance(guide);
      return { contender, value, wins: this.deals.isSample ? meritOf(value, chance) : chance };
    });
    return rows
      .sort((a, b) => b.wins - a.wins || b.value - a.value)
      .map(({ contender }) => contender);
  }
}
