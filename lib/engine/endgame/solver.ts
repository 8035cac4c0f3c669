/** Solves endgames by searching ever deeper, until the answer is proved or a limit is reached. */
import { placedBy, type Move } from '../../game/move';
import type { Position } from '../../game/position';
import type { WordGraph } from '../../lexicon/word-graph';
import type { RuleSet } from '../../rules/rule-set';
import { MoveGenerator } from '../move-generator';
import type { Solution } from './endgame';
import { GameState } from './game-state';
import { Search } from './search';
import { Table } from './table';

export interface SolveOptions {
  seconds?: number;
  /** A limit that gives the same answer on any machine. */
  nodes?: number;
}

/** 32 MB. */
const TABLE_BITS = 20;
const never = (): boolean => false;

/** A solver keeps what it learns, so a position asked again, or a later turn, is quicker. */
export class EndgameSolver {
  private readonly state: GameState;
  private readonly table: Table;
  private readonly search: Search;

  constructor(rules: RuleSet, graph: WordGraph, tableBits = TABLE_BITS) {
    this.state = new GameState(new MoveGenerator(rules, graph));
    this.table = new Table(tableBits);
    this.search = new Search(this.state, this.table);
  }

  /** The position has two players, whose racks are known and not empty. */
  solve(position: Position, options: SolveOptions = {}): Solution {
    this.state.set(position);
    return this.deepen(options);
  }

  /**
   * The value of starting with `move`, which heads the line. Its tiles must be on the rack, but its
   * words need not be in the list, and its score is taken as given.
   */
  solveAfter(position: Position, move: Move, options: SolveOptions = {}): Solution {
    const { state } = this;
    state.set(position);
    const ending = state.endingAfter(placedBy(move).length);
    state.make(placedBy(move));
    if (ending !== undefined) {
      return { spread: move.score + ending, proved: true, line: [move], depth: 0, nodes: 0 };
    }
    const rest = this.deepen(options);
    return { ...rest, spread: move.score - rest.spread, line: [move, ...rest.line] };
  }

  private deepen({ seconds = Infinity, nodes = Infinity }: SolveOptions): Solution {
    const { search } = this;
    const deadline = performance.now() + seconds * 1000;
    const mustStop = (): boolean => search.nodes >= nodes || performance.now() >= deadline;
    this.table.age();
    search.nodes = 0;
    let line: Move[] = [];
    for (let finished = 0; ;) {
      // Few lines are still open at the greater depths, so single steps would mostly repeat work.
      const depth = finished + Math.max(1, finished >> 1);
      const found = search.bestLine(depth, mustStop);
      const { proved, stopped } = search;
      if (found.length > 0) line = found;
      if (stopped) return this.playOut(line, false, finished);
      if (proved) return this.playOut(line, true, depth);
      finished = depth;
    }
  }

  /** Adds up a line. One that stops short is finished with the moves that look best at a glance. */
  private playOut(start: Move[], proved: boolean, depth: number): Solution {
    const { state, search } = this;
    const line: Move[] = [];
    let spread = 0;
    for (let ending: number | undefined; ending === undefined;) {
      const move = start[line.length] ?? search.bestLine(1, never)[0];
      ending = state.endingAfter(placedBy(move).length);
      spread += (line.length % 2 === 0 ? 1 : -1) * (move.score + (ending ?? 0));
      line.push(move);
      state.make(placedBy(move));
    }
    line.forEach(() => state.takeBack());
    return { spread, proved, line, depth, nodes: search.nodes };
  }
}
