/**
 * Lists the legal plays of a rack on a board, with their scores.
 *
 * One tile that makes two words is one play. Each choice of letter and square for a blank is a play
 * of its own. On an empty, symmetric board only plays across are listed.
 */
import type { WordGraph } from '../lexicon/word-graph';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, type Tile } from '../rules/tiles';
import { AnagramIndex } from './anagram-index';
import { AnchorSearch } from './anchor-search';
import { BingoSearch } from './bingo-search';
import { PlayList } from './play-list';
import { SearchBoard } from './search-board';
import { MAX_LETTERS, toSearchGraph, type SearchGraph } from './search-graph';
import { SearchRack } from './search-rack';

/** Each blank multiplies the anagram look-ups; past this many, walking the graph is quicker. */
const MOST_BLANKS_TO_LOOK_UP = 2;

/** What is derived from a graph is large, so generators share it. */
interface Derived {
  searchGraph: SearchGraph;
  indexesByRackSize: Map<number, AnagramIndex>;
}
const derivedByGraph = new WeakMap<WordGraph, Derived>();

function derivedFrom(graph: WordGraph): Derived {
  let derived = derivedByGraph.get(graph);
  if (!derived) {
    derived = { searchGraph: toSearchGraph(graph), indexesByRackSize: new Map() };
    derivedByGraph.set(graph, derived);
  }
  return derived;
}

export class MoveGenerator {
  /** Starts empty. Put and lift tiles here to set the position. */
  readonly board: SearchBoard;
  private readonly rack = new SearchRack();
  private readonly plays: PlayList;
  private readonly anchorSearch: AnchorSearch;
  private lazyBingoSearch?: BingoSearch;

  constructor(
    readonly rules: RuleSet,
    private readonly graph: WordGraph,
  ) {
    if (rules.tileSet.letters.length - 1 > MAX_LETTERS) {
      throw new RangeError(`A tile set can have at most ${MAX_LETTERS} letters.`);
    }
    const { searchGraph } = derivedFrom(graph);
    this.board = new SearchBoard(rules, searchGraph);
    this.plays = new PlayList(this.board);
    this.anchorSearch = new AnchorSearch(rules, searchGraph, this.board, this.rack, this.plays);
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
    this.rack.set(rack);
    return this.bingoSearch().anagrams(rack);
  }

  private begin(rack: readonly Tile[]): void {
    this.rack.set(rack);
    this.plays.count = 0;
  }

  private bingoSearch(): BingoSearch {
    if (this.lazyBingoSearch) return this.lazyBingoSearch;
    const { rules, graph } = this;
    const { indexesByRackSize } = derivedFrom(graph);
    const index =
      indexesByRackSize.get(rules.rackSize) ??
      new AnagramIndex(graph, rules.tileSet.letters.length - 1, rules.rackSize);
    indexesByRackSize.set(rules.rackSize, index);
    this.lazyBingoSearch = new BingoSearch(rules, index, this.board, this.rack, this.plays);
    return this.lazyBingoSearch;
  }
}
