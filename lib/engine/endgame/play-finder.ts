/**
 * Finds the plays that cover given cells, by walking the GADDAG backwards and then forwards. The
 * walk uses a blank only for want of the real tile; its other uses are added once a word is found.
 */
import { CHILD_BITS, ENDS_WORD, GADDAG_ENTRY, type WordGraph } from '../../lexicon/word-graph';
import { EMPTY } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK, BLANK_FLAG } from '../../rules/tiles';
import { ALL_LETTERS, countBits, MAX_LETTERS, type LetterSet } from '../search-graph';
import { FIRST_COLUMN_CELL, lowestBit, NO_CROSS_WORD, type EndgameBoard } from './board';
import { LETTERS, TURNED, TURNED_LETTERS, type NodeCache } from './node-cache';
import { LINE_SHIFT, SCORE_SHIFT, type Plays } from './plays';
import { MOST_TILES, type RackParts } from './rack-parts';

const LETTER = BLANK_FLAG - 1;

export class PlayFinder {
  private readonly graph: WordGraph;
  private readonly nodes: NodeCache;
  /** By rack tile: how many the walk has left, and how many the rack holds. */
  private readonly left = new Uint8Array(MAX_LETTERS + 1);
  private readonly held = new Uint8Array(MAX_LETTERS + 1);
  /** The letters so far, by place in the line. */
  private readonly spelt = new Uint8Array(32);
  /** Where the walk starts, and the earliest cell on which it may put a tile. */
  private start = 0;
  private limit = 0;
  /** The letters of which the rack has a real tile. */
  private real: LetterSet = 0;
  /** Of the word being recorded: its place, and each new tile's letter and how many times it counts. */
  private place = 0;
  private count = 0;
  private readonly letters = new Uint8Array(MOST_TILES);
  private readonly weights = new Int32Array(MOST_TILES);

  constructor(
    private readonly rules: RuleSet,
    private readonly board: EndgameBoard,
    private readonly plays: Plays,
    private rack: RackParts,
  ) {
    this.graph = board.graph;
    this.nodes = board.nodes;
  }

  setRack(rack: RackParts, part: number): void {
    const { left, held } = this;
    for (let real = this.real; real !== 0; real &= real - 1) {
      left[lowestBit(real) + 1] = held[lowestBit(real) + 1] = 0;
    }
    this.real = left[BLANK] = held[BLANK] = 0;
    this.rack = rack;
    for (; part !== 0; part &= part - 1) {
      const tile = rack.tiles[lowestBit(part)];
      left[tile] = ++held[tile];
      if (tile !== BLANK) this.real |= 1 << (tile - 1);
    }
  }

  /** Adds each play along `line` that covers any of `anchors`, once. */
  find(line: number, anchors: number): void {
    const { nodes, real } = this;
    const { tiles, allowed } = this.board;
    const playable = this.left[BLANK] > 0 ? ALL_LETTERS : real;
    this.limit = line << 5;
    for (; anchors !== 0; anchors &= anchors - 1) {
      const anchor = (line << 5) + lowestBit(anchors);
      if (allowed[anchor] & playable) {
        // Tiles on the board rule out most words, so the walk starts with those that follow.
        let cell = anchor;
        while (tiles[cell + 1] !== EMPTY) cell++;
        this.start = cell;
        let arc = this.graph[GADDAG_ENTRY];
        for (; cell > anchor; cell--) arc = nodes.follow(arc, tiles[cell] & LETTER);
        const entry = nodes.entryOf(arc & CHILD_BITS);
        const first = (arc & CHILD_BITS) + (nodes.entries[entry + TURNED] === 0 ? 0 : 1);
        this.walk(anchor, -1, first, nodes.entries[entry + LETTERS], real, 0);
      }
      this.limit = anchor + 1;
    }
  }

  /**
   * Puts on `cell` each letter that fits, and walks on by `step`. The arcs of `offered` start at
   * `first`. `real` are the real tiles left, and `places` has a bit for each cell filled so far.
   */
  private walk(
    cell: number,
    step: number,
    first: number,
    offered: LetterSet,
    real: LetterSet,
    places: number,
  ): void {
    const { graph, nodes, left, start } = this;
    const { entries } = nodes;
    const { tiles, allowed } = this.board;
    const blanks = left[BLANK];
    let next = cell + step;
    while (tiles[next] !== EMPTY) next += step;
    const onwardAllowed = next >= this.limit ? allowed[next] : 0;
    const turnAllowed = step < 0 ? allowed[start + 1] : 0;
    places |= 1 << (cell & 31);
    for (
      let letters = offered & allowed[cell] & (blanks > 0 ? ALL_LETTERS : real);
      letters !== 0;
    ) {
      const bit = letters & -letters;
      letters ^= bit;
      let arc = graph[first + countBits(offered & ((bit - 1) | 0))];
      for (let at = cell + step; at !== next && arc !== 0; at += step) {
        arc = nodes.follow(arc, tiles[at] & LETTER);
      }
      if (arc === 0) continue;

      const letter = 32 - Math.clz32(bit);
      const tile = real & bit ? letter : BLANK;
      const realLeft = tile !== BLANK && left[tile] === 1 ? real ^ bit : real;
      const playable = blanks > (tile === BLANK ? 1 : 0) ? ALL_LETTERS : realLeft;
      this.spelt[cell & 31] = letter;
      left[tile]--;
      if (arc & ENDS_WORD && next !== start - 1) this.record(cell, places);
      if ((onwardAllowed | turnAllowed) & playable) {
        const node = arc & CHILD_BITS;
        const entry = nodes.entryOf(node);
        const onward = entries[entry + LETTERS];
        const turned = entries[entry + TURNED];
        const turnedLetters = entries[entry + TURNED_LETTERS];
        if (onward & onwardAllowed & playable) {
          this.walk(next, step, turned === 0 ? node : node + 1, onward, realLeft, places);
        }
        if (turnedLetters & turnAllowed & playable) {
          this.walk(start + 1, 1, turned, turnedLetters, realLeft, places);
        }
      }
      left[tile]++;
    }
  }

  /** `cell` is one of the word's new tiles. */
  private record(cell: number, places: number): void {
    const { board, rules, weights } = this;
    const { tiles, values, crossScores, wordMultipliers } = board;
    // One tile that makes two words is one play, and is listed across.
    const isAlone = (places & (places - 1)) === 0;
    if (isAlone && cell >= FIRST_COLUMN_CELL && crossScores[cell] !== NO_CROSS_WORD) return;
    const lineStart = cell & ~31;
    let factor = 1;
    for (let bits = places; bits !== 0; bits &= bits - 1) {
      factor *= wordMultipliers[lineStart + lowestBit(bits)];
    }
    cell = lineStart + lowestBit(places);
    while (tiles[cell - 1] !== EMPTY) cell--;
    let score = 0;
    let count = 0;
    for (; ; cell++) {
      if (tiles[cell] !== EMPTY) score += values[tiles[cell]] * factor;
      else if ((places & (1 << (cell & 31))) === 0) break;
      else {
        const crossFactor = crossScores[cell] === NO_CROSS_WORD ? 0 : wordMultipliers[cell];
        score += crossScores[cell] * crossFactor;
        this.letters[count] = this.spelt[cell & 31];
        weights[count++] = board.letterMultipliers[cell] * (factor + crossFactor);
      }
    }
    this.count = count;
    this.place = ((lineStart >> 5) << LINE_SHIFT) | places;
    this.addWays(0, count === rules.rackSize ? score + rules.bingoBonus : score, 0, 0, 0);
  }

  /** Adds a play for each way to spell the word's letters from `at` on with tiles and blanks. */
  private addWays(
    at: number,
    score: number,
    index: number,
    firstTiles: number,
    lastTiles: number,
  ): void {
    const { held, rack } = this;
    if (at === this.count) {
      return this.plays.add(
        this.place,
        (score << SCORE_SHIFT) | rack.partAt[index],
        firstTiles,
        lastTiles,
      );
    }
    const letter = this.letters[at];
    // With no blank to spare, one can only change places with the same letter.
    const mayBeBlank = held[BLANK] > 0 && (this.left[BLANK] > 0 || this.left[letter] === 0);
    for (let tile = held[letter] > 0 ? letter : BLANK; tile !== BLANK || mayBeBlank; tile = BLANK) {
      const played = tile === BLANK ? letter | BLANK_FLAG : letter;
      const shifted = played << ((at & 3) << 3);
      held[tile]--;
      this.addWays(
        at + 1,
        score + this.board.values[tile] * this.weights[at],
        index + rack.weights[tile],
        at < 4 ? firstTiles | shifted : firstTiles,
        at < 4 ? lastTiles : lastTiles | shifted,
      );
      held[tile]++;
      if (tile === BLANK) break;
    }
  }
}
