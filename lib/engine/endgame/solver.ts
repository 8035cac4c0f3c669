/** Lists an endgame's moves, and answers a plan's probes by searching. */
import { placedBy, type Move } from '../../game/move';
import { rackOf, type Position } from '../../game/position';
import type { WordGraph } from '../../lexicon/word-graph';
import type { Board, PlacedTile } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import type { Tile } from '../../rules/tiles';
import { GameState } from './game-state';
import {
  markTried,
  raiseBar,
  type Answer,
  type MoveToSolve,
  type Probe,
  type SolveTask,
  type Work,
} from './plan';
import { PLAY_SIZE } from './plays';
import { Search } from './search';
import { Table, UNBOUNDED } from './table';

/** 8 MB. */
const TABLE_BITS = 18;
/** A short search with a blank is mostly spent finding plays, so those count towards its nodes. */
const PLAYS_A_NODE = 50;

/** A scoreless turn need not have been a pass, so only the rules' own count can end the game now. */
const wouldPassEnd = ({ scoreless, rules }: Position): boolean =>
  scoreless + 1 >= rules.scorelessTurns;

/** A solver keeps what it learns, so a search that was cut short goes on when it is asked again. */
export class EndgameSolver {
  private readonly state: GameState;
  private readonly table: Table;
  private readonly search: Search;
  private board: Readonly<Board> = [];

  constructor(rules: RuleSet, graph: WordGraph, tableBits = TABLE_BITS) {
    this.state = new GameState(rules, graph);
    this.table = new Table(tableBits);
    this.search = new Search(this.state, this.table);
  }

  /** After this, a limit in nodes gives the same answer whatever was searched before. */
  forget(): void {
    this.search.forget();
  }

  /**
   * Every move of an endgame whose two racks are known and not empty. A tried one counts at the
   * score given, whether or not the list has its words.
   */
  candidates(position: Position, tried: readonly Move[] = []): MoveToSolve[] {
    const { state } = this;
    const { appraiser } = this.search;
    this.setEndgame(position);
    const { own } = state;
    appraiser.begin();
    const listed: MoveToSolve[] = [];
    for (let play = own.from; play < own.to; play += PLAY_SIZE) {
      const move = state.describe(play);
      const ending = this.valueIfLast(move);
      const estimate = ending ?? appraiser.estimate(play);
      listed.push({ move, estimate, ceiling: ending ?? appraiser.ceiling });
    }
    return markTried(listed, tried, rackOf(position));
  }

  /** The mover's plays in any position. */
  plays(position: Position): Move[] {
    const { state } = this;
    this.setBoard(position);
    state.setRacks(rackOf(position), []);
    const { own } = state;
    state.list(own);
    const plays: Move[] = [];
    for (let play = own.from + PLAY_SIZE; play < own.to; play += PLAY_SIZE) {
      plays.push(state.describe(play));
    }
    return plays;
  }

  work(task: SolveTask): Work {
    this.setEndgame(task.position);
    const bar = task.bar?.slice();
    return this.answerEach(task, (probe) => {
      const answer = this.probe(probe, bar ? Math.min(...bar) : -UNBOUNDED);
      if (answer) raiseBar(bar, answer);
      return answer;
    });
  }

  /** Holds the searches to the task's limits. `answer` gives nothing once those are reached. */
  answerEach(task: SolveTask, answer: (probe: Probe, index: number) => Answer | undefined): Work {
    const { search } = this;
    search.nodes = 0;
    search.nodeLimit = task.nodes;
    search.deadline = performance.now() + task.seconds * 1000;
    const answers: Answer[] = [];
    for (const [index, probe] of task.probes.entries()) {
      const found = answer(probe, index);
      if (!found) break;
      answers.push(found);
    }
    return { answers, nodes: search.nodes };
  }

  setBoard(position: Position): void {
    const { board } = position;
    if (board.some((tile, square) => tile !== this.board[square])) this.table.age();
    this.board = board;
    this.state.setBoard(board, wouldPassEnd(position));
  }

  /** Whether the task's limits are reached. */
  isSpent(): boolean {
    const { nodes, nodeLimit, deadline } = this.search;
    return nodes >= nodeLimit || performance.now() >= deadline;
  }

  /** Counts work that was done outside the search. */
  charge(nodes: number): void {
    this.search.nodes += nodes;
  }

  /**
   * The value, for the holder of `own`, of the endgame on the board that was set with `placed`
   * added. With `isRackShared`, the next call has the same `own`, whose plays are then kept.
   */
  valueWith(
    placed: readonly PlacedTile[],
    [own, other]: readonly Tile[][],
    effort: number,
    isRackShared: boolean,
  ): Answer | undefined {
    const { state, search } = this;
    const found = state.playsFound;
    state.setRacks(own, other);
    if (isRackShared) state.list(state.own);
    state.lay(placed);
    const value = search.exactValue(effort);
    state.takeBack();
    this.charge(Math.floor((state.playsFound - found) / PLAYS_A_NODE));
    return search.stopped ? undefined : { value, proved: search.proved };
  }

  private setEndgame(position: Position): void {
    const { state } = this;
    this.setBoard(position);
    state.setRacks(rackOf(position), position.racks[1 - position.player]);
    state.list(state.own);
    state.list(state.other);
  }

  private valueIfLast(move: Move): number | undefined {
    const { state } = this;
    const { length } = placedBy(move);
    if (length === 0) return state.passBonus();
    return length === state.own.rack.tiles.length ? move.score + state.outBonus() : undefined;
  }

  private probe({ move, effort, testEffort }: Probe, floor: number): Answer | undefined {
    const { state, search } = this;
    const ending = this.valueIfLast(move);
    if (ending !== undefined) return { value: ending, proved: true, line: [move] };
    const beta = move.score - floor;
    state.makePlacing(placedBy(move));
    // Each test is much quicker than the next step, and most moves fall at the first.
    const tests = testEffort === undefined ? [] : [testEffort, effort];
    let reply = -UNBOUNDED;
    const fallsShort = tests.some(
      (each) => (reply = search.boundAt(each, beta)) >= beta || search.stopped,
    );
    if (!fallsShort) reply = search.exactValue(effort, beta);
    state.takeBack();
    if (search.stopped) return undefined;
    const answer = { value: move.score - reply, proved: search.proved };
    return reply < beta ? { ...answer, line: [move, ...search.line] } : answer;
  }
}
