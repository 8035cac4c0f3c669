/**
 * How endgames and pre-endgames are shared out. A plan decides what to search next, and asks for it
 * in rounds of probes. It needs no word list, so it can stay on one thread while others search.
 */
import { isSameMove, usedBy, type Move, type ValuedMove } from '../../game/move';
import type { Position } from '../../game/position';
import { subtractTiles, type Tile } from '../../rules/tiles';
import { UNBOUNDED } from './table';

export interface SolveOptions {
  seconds?: number;
  /** How many positions to search. Without `seconds`, it gives the same answer on any machine. */
  nodes?: number;
}

export interface MoveToSolve {
  move: Move;
  /** Its value at a glance. */
  estimate: number;
  /** It is proved to be worth no more. */
  ceiling: number;
  /** It must be valued, however weak. */
  isTried?: boolean;
  /** It is no legal move with this word list, so it is never called best. */
  isUnlisted?: boolean;
}

/** What does the mover gain by the end of the game, after this move? */
export interface Probe {
  move: Move;
  /** As the search counts it. */
  effort: number;
  /** In an endgame: first test with this effort whether the move clears the round's bar. */
  testEffort?: number;
  /** In a pre-endgame: what the bag holds, in the order drawn. */
  bag?: Tile[];
  /** How many replies the opponent weighs, where the move leaves one tile in the bag. */
  replies?: number;
  /** Instead of a search: the mean of these samples, played out by equity against these racks. */
  playOut?: { first: number; end: number; holdings: Tile[][] };
}

export interface Answer {
  value: number;
  proved: boolean;
  /** In an endgame. Without it the move fell short of the bar, and `value` is the most it gains. */
  line?: Move[];
  /** Of winning, where lines were played out. */
  chance?: number;
}

export interface Round {
  probes: Probe[];
  /** The best values so far. A move clears the bar by beating the least, which it then replaces. */
  bar?: number[];
  /** The round ends when this share of the budget is spent. `Infinity` has it finished regardless. */
  until: number;
}

/** A piece of a round, for one thread. */
export interface SolveTask extends Required<SolveOptions>, Omit<Round, 'until'> {
  position: Position;
}

export interface Work {
  /** For the first probes, up to the one at which a limit was reached. */
  answers: Answer[];
  nodes: number;
}

/** A round's answers lack those that the budget did not reach. */
export type Rounds<Result = void> = Generator<Round, Result, (Answer | undefined)[]>;

export interface Solved {
  /** Best first. */
  moves: ValuedMove[];
  /** The first move's place or value, or a tried move's value, is not proved. */
  isEstimate: boolean;
  /** How many endgames were valued. */
  lines?: number;
}

export interface Plan {
  rounds(): Rounds;
  /** What is known so far, at any time after the first round. */
  outcome(): Solved;
}

export class Allowance {
  nodes = 0;
  private start = performance.now();

  constructor(private readonly limits: SolveOptions) {}

  /** The share of the limits that is used, which may pass 1. */
  spent(): number {
    const { nodes = Infinity, seconds = Infinity } = this.limits;
    return nodes * seconds > 0 ? Math.max(this.nodes / nodes, this.seconds() / seconds) : 1;
  }

  seconds(): number {
    return (performance.now() - this.start) / 1000;
  }

  /** What there is to spend before `spent` reaches `share`. */
  leftUntil(share: number): Required<SolveOptions> {
    const { nodes = Infinity, seconds = Infinity } = this.limits;
    if (share === Infinity) return { nodes: Infinity, seconds: Infinity };
    return { nodes: share * nodes - this.nodes, seconds: share * seconds - this.seconds() };
  }

  /** Leaves out time that went on waiting for a thread. */
  excuse(milliseconds: number): void {
    this.start += milliseconds;
  }
}

/** On this thread. */
export function followPlan(
  position: Position,
  plan: Plan,
  allowance: Allowance,
  work: (task: SolveTask) => Work,
): Solved {
  const rounds = plan.rounds();
  for (let step = rounds.next(); !step.done;) {
    const { until, ...round } = step.value;
    const { answers, nodes } = work({ position, ...round, ...allowance.leftUntil(until) });
    allowance.nodes += nodes;
    step = rounds.next(answers);
  }
  return plan.outcome();
}

export function raiseBar(bar: number[] | undefined, { value, line }: Answer): void {
  if (bar && line) bar[bar.indexOf(Math.min(...bar))] = Math.max(value, Math.min(...bar));
}

/** Marks the candidates that were tried, and adds any that are not among them. */
export function markTried(
  listed: MoveToSolve[],
  tried: readonly Move[],
  rack: Tile[],
): MoveToSolve[] {
  const candidates = listed.slice();
  for (const move of tried) {
    if (subtractTiles(rack, usedBy(move)).missing.length > 0) {
      throw new RangeError('The move uses a tile that is not on the rack.');
    }
    const at = candidates.findIndex((each) => isSameMove(each.move, move));
    const known = candidates[at] ?? { estimate: move.score, isUnlisted: true };
    const ceiling = known.move?.score === move.score ? known.ceiling : UNBOUNDED;
    candidates[at < 0 ? candidates.length : at] = { ...known, move, ceiling, isTried: true };
  }
  return candidates;
}

/** Brings the first move that may be called best to the front. */
export function listedFirst<Each extends MoveToSolve>(ranked: Each[]): Each[] {
  const first = ranked.find(({ isUnlisted }) => !isUnlisted) ?? ranked[0];
  return [first, ...ranked.filter((each) => each !== first)];
}

/** The next effort to try, after a search that proved too little. */
export const effortAfter = (effort: number): number => effort + 2 + (effort >> 1);

/** The chance of winning by a lead at the end that a search has not proved. */
export const chanceOfEstimate = (lead: number, effort: number): number =>
  1 / (1 + Math.exp((-lead * (effort + 4)) / 32));
