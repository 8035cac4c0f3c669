/**
 * Lists the legal plays of a rack on a board, with their scores.
 *
 * One tile that makes two words is one play. Each choice of letter and square for a blank is a play
 * of its own. On an empty, symmetric board only plays across are listed.
 */
import { passWith, type ValuedMove } from '../game/move';
import type { WordGraph } from '../lexicon/word-graph';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, type Tile } from '../rules/tiles';
import { AnagramIndex } from './anagram-index';
import { AnchorSearch } from './anchor-search';
import { BestSearch } from './best-search';
import { BingoSearch } from './bingo-search';
import { Equity } from './equity';
import type { LeaveValues } from './leave-values';
import { MoveRanker, type Ranking } from './move-ranker';
import { sortedTiles } from './multiset-index';
import { PlayList } from './play-list';
import { SearchBoard } from './search-board';
import { MAX_LETTERS, toSearchGraph, type SearchGraph } from './search-graph';
import { SearchRack } from './search-rack';
import { LONGEST_SHORTLIST } from './shortlist';
import { MOST_TILES } from './sub-racks';

/** Each blank multiplies the anagram look-ups; past this many, walking the graph is quicker. */
const MOST_BLANKS_TO_LOOK_UP = 2;
const SHORTEST_WORD = 2;

/** What is derived from a graph is large, so generators share it. */
interface Derived {
  searchGraph: SearchGraph;
  index?: AnagramIndex;
}
const derivedByGraph = new WeakMap<WordGraph, Derived>();

function derivedFrom(graph: WordGraph): Derived {
  let derived = derivedByGraph.get(graph);
  if (!derived) {
    derived = { searchGraph: toSearchGraph(graph) };
    derivedByGraph.set(graph, derived);
  }
  return derived;
}

export class MoveGenerator {
  /** Starts empty. Put and lift tiles here to set the position. */
  readonly board: SearchBoard;
  /** Without leave values for its tiles, a generator ranks by score whatever is asked. */
  readonly ranksByEquity: boolean;
  private readonly rack = new SearchRack();
  private readonly plays: PlayList;
  private readonly anchorSearch: AnchorSearch;
  private readonly ranker: MoveRanker;
  private lazyBingoSearch?: BingoSearch;
  private lazyBestSearch?: BestSearch;

  constructor(
    readonly rules: RuleSet,
    private readonly graph: WordGraph,
    leaves?: LeaveValues,
  ) {
    if (rules.tileSet.letters.length - 1 > MAX_LETTERS) {
      throw new RangeError(`A tile set can have at most ${MAX_LETTERS} letters.`);
    }
    const { searchGraph } = derivedFrom(graph);
    this.board = new SearchBoard(rules, searchGraph);
    this.plays = new PlayList(this.board);
    this.anchorSearch = new AnchorSearch(rules, searchGraph, this.board, this.rack, this.plays);
    const equity = leaves && new Equity(rules, this.board, leaves);
    this.ranksByEquity = equity !== undefined;
    this.ranker = new MoveRanker(rules, this.plays, equity);
  }

  /** By equity. A pass is made only when nothing else can be. */
  bestMove(rack: readonly Tile[]): ValuedMove {
    return this.bestPlays(rack, 1, 'equity').at(0) ?? { move: passWith(rack), value: 0 };
  }

  /**
   * The best `count` moves, best first; `Infinity` gives all. Only equity ranks exchanges. A move's
   * value is its equity, or its score where there are no leave values.
   */
  bestPlays(rack: readonly Tile[], count: number, by: Ranking): ValuedMove[] {
    const { ranker } = this;
    if (rack.length > this.rules.rackSize) throw new RangeError('The rack has too many tiles.');
    if (count < 1) return [];
    this.begin(rack);
    ranker.setTurn(sortedTiles(rack), by);
    const canPrune =
      count <= LONGEST_SHORTLIST &&
      rack.length <= MOST_TILES &&
      this.rack.counts[BLANK] <= MOST_BLANKS_TO_LOOK_UP;
    if (canPrune) return ranker.bestOfSearch(count, this.bestSearch());
    this.anchorSearch.run(1);
    return ranker.bestOfAll(count);
  }

  /** The result holds until the next search. */
  allPlays(rack: readonly Tile[]): PlayList {
    this.begin(rack);
    this.anchorSearch.run(1);
    return this.plays;
  }

  /** The plays that use all of a full rack. The result holds until the next search. */
  bingos(rack: readonly Tile[]): PlayList {
    this.begin(rack);
    if (rack.length !== this.rules.rackSize) return this.plays;
    if (this.rack.counts[BLANK] > MOST_BLANKS_TO_LOOK_UP) this.anchorSearch.run(rack.length);
    else this.bingoSearch().run(rack);
    return this.plays;
  }

  /** The words that a full rack spells by itself, whether or not they fit the board. */
  rackWords(rack: readonly Tile[]): Tile[][] {
    if (rack.length < this.rules.rackSize) return [];
    this.rack.set(rack);
    return this.bingoSearch().anagrams(rack);
  }

  private begin(rack: readonly Tile[]): void {
    this.rack.set(rack);
    this.plays.count = 0;
  }

  private anagramIndex(): AnagramIndex {
    const { rules, graph } = this;
    const letterCount = rules.tileSet.letters.length - 1;
    return (derivedFrom(graph).index ??= new AnagramIndex(graph, letterCount, SHORTEST_WORD));
  }

  private bingoSearch(): BingoSearch {
    const { rules, board, rack, plays } = this;
    return (this.lazyBingoSearch ??= new BingoSearch(
      rules,
      this.anagramIndex(),
      board,
      rack,
      plays,
    ));
  }

  private bestSearch(): BestSearch {
    return (this.lazyBestSearch ??= new BestSearch(
      this.rules,
      derivedFrom(this.graph).searchGraph,
      this.anagramIndex(),
      this.board,
      this.ranker.subRacks,
      this.plays,
      this.ranker.shortlist,
    ));
  }
}
