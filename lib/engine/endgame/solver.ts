/** Solves endgames by searching ever deeper, until the answer is proved or a limit is reached. */
import type { WordGraph } from '../../lexicon/word-graph';
import type { RuleSet } from '../../rules/rule-set';
import { MoveGenerator } from '../move-generator';
import type { Endgame, EndgameMove, Solution } from './endgame';
import { GameState } from './game-state';
import { Search } from './search';
import { Table } from './table';

export interface SolveOptions {
  seconds?: number;
  /** A limit that gives the same answer on any machine. */
  nodes?: number;
  /** Asked at every position. The best line so far is still returned. */
  isCancelled?: () => boolean;
  /** Given the best line so far, after each depth that leaves it unproved. */
  onProgress?: (solution: Solution) => void;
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

  solve(endgame: Endgame, options: SolveOptions = {}): Solution {
    this.state.set(endgame);
    return this.deepen(options);
  }

  /**
   * The value of starting with `move`, which heads the line. Its tiles must be on the rack, but its
   * words need not be in the list, and its score is taken as given.
   */
  solveAfter(endgame: Endgame, move: EndgameMove, options: SolveOptions = {}): Solution {
    const { state } = this;
    state.set(endgame);
    const ending = state.endingAfter(move.placed.length);
    state.make(move.placed);
    if (ending !== undefined) {
      return { spread: move.score + ending, proved: true, line: [move], depth: 0, nodes: 0 };
    }
    const withMove = (rest: Solution): Solution => ({
      ...rest,
      spread: move.score - rest.spread,
      line: [move, ...rest.line],
    });
    const { onProgress } = options;
    return withMove(
      this.deepen({ ...options, onProgress: onProgress && ((rest) => onProgress(withMove(rest))) }),
    );
  }

  private deepen(options: SolveOptions): Solution {
    const { seconds = Infinity, nodes = Infinity, isCancelled = never, onProgress } = options;
    const { search } = this;
    const deadline = performance.now() + seconds * 1000;
    const mustStop = (): boolean =>
      search.nodes >= nodes || performance.now() >= deadline || isCancelled();
    this.table.age();
    search.nodes = 0;
    let line: EndgameMove[] = [];
    for (let finished = 0; ;) {
      // Few lines are still open at the greater depths, so single steps would mostly repeat work.
      const depth = finished + Math.max(1, finished >> 1);
      const found = search.bestLine(depth, mustStop);
      const { proved, stopped } = search;
      if (found.length > 0) line = found;
      if (stopped) return this.playOut(line, false, finished);
      if (proved) return this.playOut(line, true, depth);
      onProgress?.(this.playOut(line, false, depth));
      finished = depth;
    }
  }

  /** Adds up a line. One that stops short is finished with the moves that look best at a glance. */
  private playOut(start: EndgameMove[], proved: boolean, depth: number): Solution {
    const { state, search } = this;
    const line: EndgameMove[] = [];
    let spread = 0;
    for (let ending: number | undefined; ending === undefined;) {
      const move = start[line.length] ?? search.bestLine(1, never)[0];
      ending = state.endingAfter(move.placed.length);
      spread += (line.length % 2 === 0 ? 1 : -1) * (move.score + (ending ?? 0));
      line.push(move);
      state.make(move.placed);
    }
    line.forEach(() => state.takeBack());
    return { spread, proved, line, depth, nodes: search.nodes };
  }
}
