/** Values an endgame's moves with ever more effort: first the best and those tried, then the next best. */
import { isBingo, type Move, type ValuedMove } from '../../game/move';
import { moversLead, type Position } from '../../game/position';
import { finalChance } from '../win-chance';
import {
  chanceOfEstimate,
  effortAfter,
  listedFirst,
  type Allowance,
  type Answer,
  type MoveToSolve,
  type Solved,
  type Plan,
  type Probe,
  type Rounds,
} from './plan';
import { effortAt } from './search';

/** Shares of the budget for the moves after the best: what is kept back, and the most that they get. */
const KEPT_FOR_THE_REST = 0.04;
const MOST_FOR_THE_REST = 0.3;

interface Entry extends MoveToSolve {
  /** The value of `line`, which was found with `effort`. */
  value: number;
  line?: Move[];
  effort: number;
  proved: boolean;
  /** What it seemed worth at most when it last fell short of the bar, and the effort of that test. */
  cap: number;
  capEffort: number;
}

const worthOf = ({ proved, value, effort, cap, capEffort }: Entry): number =>
  proved || effort > capEffort ? value : Math.min(value, cap);

/** Among equals, a move that was not beaten stays ahead of one that only failed to beat it. */
const byWorth = (a: Entry, b: Entry): number =>
  worthOf(b) - worthOf(a) || Number(b.proved) - Number(a.proved) || b.effort - a.effort;

export class EndgamePlan implements Plan {
  /** In order of their estimates. */
  private readonly entries: Entry[];
  private readonly tried: Entry[];
  private readonly bingo: Entry[];
  private best: Entry;

  /** At least one of the candidates is listed. */
  constructor(
    private readonly position: Position,
    candidates: MoveToSolve[],
    private readonly top: number,
    private readonly allowance: Allowance,
  ) {
    const unknown = { effort: -1, proved: false, cap: Infinity, capEffort: -1 };
    const all = candidates.map((each): Entry => ({ ...each, ...unknown, value: each.estimate }));
    this.entries = all.filter(({ isUnlisted }) => !isUnlisted).sort(byWorth);
    this.tried = all.filter(({ isTried }) => isTried);
    this.bingo = this.entries.filter(({ move }) => isBingo(move, position.rules)).slice(0, 1);
    this.best = this.entries[0];
  }

  *rounds(): Rounds {
    const { top, entries, allowance } = this;
    yield* this.value([this.best, ...this.tried, ...this.bingo], 0, Infinity);
    this.chooseBest();
    for (let effort = 0; !this.isSettled();) {
      effort = effortAfter(effort);
      const until = top > 1 ? 1 - KEPT_FOR_THE_REST : 1;
      const isDone = yield* this.deepen(() => [this.best], this.tried, effort, until);
      if (!isDone) break;
    }
    if (top === 1) return;

    const until = Math.min(1, allowance.spent() + MOST_FOR_THE_REST);
    const unvalued = entries.filter(({ line }) => !line);
    yield* this.value(unvalued.slice(0, top - 1), 0, Infinity);
    for (let effort = 0; !this.areProved(this.leaders());) {
      effort = effortAfter(effort);
      if (!(yield* this.deepen(() => this.leaders(), [], effort, until))) break;
    }
  }

  outcome(): Solved {
    const shown = new Set([...this.leaders(), ...this.tried, ...this.bingo]);
    const valued = [...shown].map((entry) => ({ ...entry, valued: this.valued(entry) }));
    const ranked = listedFirst(valued.sort((a, b) => b.valued.value - a.valued.value));
    return { moves: ranked.map(({ valued }) => valued), isEstimate: !this.isSettled() };
  }

  private isSettled(): boolean {
    return this.areProved([this.best]) && this.tried.every(({ proved }) => proved);
  }

  /** Whether their values are proved, and that no other move does better than the last. */
  private areProved(leaders: Entry[]): boolean {
    return leaders.every(({ proved }) => proved) && this.rivalsOf(leaders).length === 0;
  }

  private rivalsOf(leaders: Entry[]): Entry[] {
    const floor = Math.min(...leaders.map(worthOf));
    return this.entries.filter((each) => each.ceiling > floor && !leaders.includes(each));
  }

  private leaders(): Entry[] {
    const others = this.entries.filter((each) => each.line && each !== this.best);
    return [this.best, ...others.sort(byWorth)].slice(0, this.top);
  }

  /** Values the leaders afresh, and tests the rest against them. Returns whether it finished. */
  private *deepen(
    leading: () => Entry[],
    extra: Entry[],
    effort: number,
    until: number,
  ): Rounds<boolean> {
    const valued = [...leading(), ...extra];
    const isValued = yield* this.value(valued, effort, until);
    this.chooseBest();
    if (!isValued) return false;
    const leaders = leading();
    // Those that once led are the likeliest to lead again.
    const rivals = this.rivalsOf(leaders)
      .filter((each) => !valued.includes(each))
      .sort((a, b) => b.effort - a.effort)
      .filter((_, rank) => effortAt(rank + 1) <= effort);
    const probes = rivals.map(({ move }, rank): Probe => ({
      move,
      effort,
      testEffort: effort - effortAt(rank + 1),
    }));
    const answers = yield { probes, bar: leaders.map(worthOf), until };
    const isTested = this.learn(rivals, probes, answers);
    this.chooseBest();
    return isTested && this.allowance.spent() < until;
  }

  private *value(entries: Entry[], effort: number, until: number): Rounds<boolean> {
    const open = [...new Set(entries)].filter((each) => !each.proved && each.effort < effort);
    const probes = open.map(({ move }): Probe => ({ move, effort }));
    return open.length === 0 || this.learn(open, probes, yield { probes, until });
  }

  private learn(entries: Entry[], probes: Probe[], answers: (Answer | undefined)[]): boolean {
    for (const [at, entry] of entries.entries()) {
      const answer = answers[at];
      if (!answer) continue;
      const { effort } = probes[at];
      if (answer.proved) entry.ceiling = Math.min(entry.ceiling, answer.value);
      if (answer.line) {
        if (answer.proved || effort >= entry.effort) Object.assign(entry, answer, { effort });
      } else if (answer.proved || effort >= entry.capEffort) {
        Object.assign(entry, { cap: answer.value, capEffort: answer.proved ? Infinity : effort });
      }
    }
    return entries.every((_, at) => answers[at]);
  }

  /** A value gives way only to one that is proved, or was found with as much effort. */
  private chooseBest(): void {
    for (const rival of this.entries) {
      const { best } = this;
      const isAsSure = rival.proved || rival.effort >= best.effort;
      if (rival.line && isAsSure && worthOf(rival) > worthOf(best)) this.best = rival;
    }
  }

  private valued(entry: Entry): ValuedMove {
    const { move, line, proved, effort, ceiling, isUnlisted } = entry;
    const lead = moversLead(this.position);
    // A move that was searched less than the best has not been shown to beat it.
    const most = proved || isUnlisted ? Infinity : Math.min(ceiling, worthOf(this.best));
    const value = entry === this.best ? entry.value : Math.min(worthOf(entry), most);
    const winChance = proved
      ? finalChance(lead + value)
      : Math.min(chanceOfEstimate(lead + value, effort), finalChance(lead + ceiling));
    return { move, value, winChance, line, proved };
  }
}
