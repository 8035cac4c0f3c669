/**
 * Finds the best few plays without listing the rest.
 *
 * Each span gets a ceiling, its shadow: the dearest tiles on the heaviest squares, plus the best
 * leave. Spans are tried from the highest ceiling down, until none can beat the plays found. In a
 * span, each sub-rack that could still do so is looked up as an anagram with the board's letters.
 */
import { EMPTY } from '../rules/board';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, BLANK_FLAG, letterOf, type Tile } from '../rules/tiles';
import type { AnagramIndex } from './anagram-index';
import type { Equity } from './equity';
import type { PlayList } from './play-list';
import type { SearchBoard } from './search-board';
import { letterBit, MAX_LETTERS, type SearchGraph } from './search-graph';
import type { Shortlist } from './shortlist';
import { SpanQueue } from './span-queue';
import * as Span from './spans';
import { MOST_TILES, SUB_RACK_COUNT, type SubRacks } from './sub-racks';

const { FIRST, LAST, GAPS, KEY, THROUGH, BASE_SCORE, TIGHTEST, NEXT_TIGHTEST, WEIGHTS, SEVERAL } =
  Span;
const UNKNOWN = -1;

export class BestSearch {
  private readonly spans: Span.Spans;
  private readonly queue: SpanQueue;
  /** Words from the index. Many spans run through the same one letter or none, and share these. */
  private readonly found: number[] = [];
  private foundEnd = 0;
  private readonly knownStarts = new Int32Array(SUB_RACK_COUNT * (MAX_LETTERS + 1));
  private readonly knownEnds = new Int32Array(SUB_RACK_COUNT * (MAX_LETTERS + 1));
  /** The word being laid, indexed like the board. */
  private readonly cells: Uint8Array;
  private readonly counts = new Uint8Array(MAX_LETTERS + 1);
  private equity: Equity | undefined;
  private span = 0;
  private subRack = 0;
  private factor = 1;

  constructor(
    rules: RuleSet,
    graph: SearchGraph,
    private readonly index: AnagramIndex,
    private readonly board: SearchBoard,
    private readonly subRacks: SubRacks,
    private readonly plays: PlayList,
    private readonly shortlist: Shortlist,
  ) {
    this.spans = new Span.Spans(rules, graph, board);
    this.queue = new SpanQueue(this.spans, subRacks, 2 * board.size);
    this.cells = new Uint8Array(board.tiles.length);
  }

  /** Adds to the play list, and offers to the shortlist, every play that may belong there. */
  run(equity: Equity | undefined): void {
    const { queue, shortlist } = this;
    this.equity = equity;
    this.foundEnd = 0;
    this.knownEnds.fill(UNKNOWN, 0, (MAX_LETTERS + 1) << this.subRacks.tiles.length);
    queue.fill(shortlist.bar);
    while (queue.advance(shortlist.bar)) this.searchSpan(queue.span, queue.topScore);
  }

  private searchSpan(span: number, topScore: number): void {
    const { subRacks, shortlist } = this;
    const { bySize, leaveWorths, letters, values } = subRacks;
    const { fields } = this.spans;
    const gaps = fields[span + GAPS];
    const tightest = fields[span + TIGHTEST];
    const nextTightest = fields[span + NEXT_TIGHTEST];
    const through = fields[span + THROUGH];
    const start = gaps * SUB_RACK_COUNT;
    const end = start + subRacks.countsBySize[gaps];
    for (let at = start; at < end; at++) {
      const subRack = bySize[at];
      const worth = leaveWorths[subRack];
      if (topScore + worth <= shortlist.bar) return;
      if ((letters[subRack] & tightest) === 0 || (letters[subRack] & nextTightest) === 0) continue;
      let ceiling = fields[span + BASE_SCORE];
      for (let gap = 0; gap < gaps; gap++) {
        ceiling += fields[span + WEIGHTS + gap] * values[subRack * MOST_TILES + gap];
      }
      if (ceiling + worth > shortlist.bar) this.trySubRack(span, subRack, through);
    }
  }

  private trySubRack(span: number, subRack: number, through: number): void {
    const { subRacks, found, knownStarts, knownEnds } = this;
    const known = subRack * (MAX_LETTERS + 1) + through;
    let start = through === SEVERAL ? 0 : knownStarts[known];
    let end = through === SEVERAL ? UNKNOWN : knownEnds[known];
    if (end === UNKNOWN) {
      const key = (this.spans.fields[span + KEY] + subRacks.keys[subRack]) | 0;
      start = this.foundEnd;
      end = this.index.collect(key, subRacks.blanks[subRack], found, start);
      if (through !== SEVERAL) {
        knownStarts[known] = start;
        knownEnds[known] = this.foundEnd = end;
      }
    }
    for (let at = start; at < end; at++) {
      if (this.fits(span, found[at])) this.layWord(span, subRack, found[at]);
    }
  }

  private fits(span: number, word: number): boolean {
    const { fields, fitting } = this.spans;
    const { text } = this.index;
    const { tiles } = this.board;
    const first = fields[span + FIRST];
    const last = fields[span + LAST];
    if (text[word] !== last - first + 1) return false;
    for (let cell = first; cell <= last; cell++) {
      const letter = text[++word];
      const tile = tiles[cell];
      if (tile === EMPTY ? (fitting[cell] & letterBit(letter)) === 0 : letterOf(tile) !== letter) {
        return false;
      }
    }
    return true;
  }

  private layWord(span: number, subRack: number, word: number): void {
    const { counts } = this;
    const { fields } = this.spans;
    const { tiles, wordMultipliers } = this.board;
    const rack = this.subRacks.tiles;
    this.span = span;
    this.subRack = subRack;
    this.factor = 1;
    for (let cell = fields[span + FIRST]; cell <= fields[span + LAST]; cell++) {
      if (tiles[cell] === EMPTY) this.factor *= wordMultipliers[cell];
    }
    for (let at = 0; at < rack.length; at++) counts[rack[at]] += (subRack >> at) & 1;
    this.layFrom(fields[span + FIRST], word + 1, fields[span + BASE_SCORE]);
    for (let at = 0; at < rack.length; at++) counts[rack[at]] = 0;
  }

  /** Pays for each letter in every way that the sub-rack can. */
  private layFrom(cell: number, letterAt: number, score: number): void {
    const { tiles } = this.board;
    for (; tiles[cell] !== EMPTY; cell++, letterAt++) this.cells[cell] = tiles[cell];
    if (cell > this.spans.fields[this.span + LAST]) return this.record(score);
    const letter = this.index.text[letterAt];
    if (this.counts[letter] > 0) this.layTile(letter, letter, cell, letterAt, score);
    if (this.counts[BLANK] > 0) this.layTile(BLANK, letter | BLANK_FLAG, cell, letterAt, score);
  }

  private layTile(held: Tile, tile: Tile, cell: number, letterAt: number, score: number): void {
    const { board, counts } = this;
    const points = board.values[tile] * board.weightAt(cell, this.factor);
    this.cells[cell] = tile;
    counts[held]--;
    this.layFrom(cell + 1, letterAt + 1, score + points);
    counts[held]++;
  }

  private record(score: number): void {
    const { span, cells, plays, shortlist } = this;
    const { fields } = this.spans;
    const first = fields[span + FIRST];
    const last = fields[span + LAST];
    const cost = this.equity?.openingCost(cells, first, first, last) ?? 0;
    const value = score + this.subRacks.leaveWorths[this.subRack] - cost;
    if (value <= shortlist.bar) return;
    shortlist.add(plays.count, value);
    plays.add(cells, first, last, fields[span + GAPS], score);
  }
}
