/** Finds the plays that cover given cells, by walking the GADDAG backwards and then forwards. */
import {
  CHILD_BITS,
  ENDS_WORD,
  GADDAG_ENTRY,
  LAST_SIBLING,
  LETTER_SHIFT,
  TURN,
  type WordGraph,
} from '../../lexicon/word-graph';
import { EMPTY } from '../../rules/board';
import type { RuleSet } from '../../rules/rule-set';
import { BLANK, BLANK_FLAG } from '../../rules/tiles';
import { ALL_LETTERS, MAX_LETTERS, type LetterSet } from '../search-graph';
import { FIRST_COLUMN_CELL, follow, lowestBit, NO_CROSS_WORD, type EndgameBoard } from './board';
import { LINE_SHIFT, SCORE_SHIFT, type Plays } from './plays';
import type { RackParts } from './rack-parts';

const LETTER = BLANK_FLAG - 1;

export class PlayFinder {
  private readonly graph: WordGraph;
  private readonly counts = new Uint8Array(MAX_LETTERS + 1);
  /** The letters of which a real tile is left. */
  private letters: LetterSet = 0;
  /** The play so far: its tiles by place in the line, and a bit for each of those places. */
  private readonly placed = new Uint8Array(32);
  private places = 0;
  /** Where the walk starts, and the earliest cell on which it may put a tile. */
  private start = 0;
  private limit = 0;

  constructor(
    private readonly rules: RuleSet,
    private readonly board: EndgameBoard,
    private readonly plays: Plays,
    private rack: RackParts,
  ) {
    this.graph = board.graph;
  }

  setRack(rack: RackParts, part: number): void {
    const { counts } = this;
    counts.fill(0);
    this.rack = rack;
    this.letters = 0;
    for (; part !== 0; part &= part - 1) {
      const tile = rack.tiles[lowestBit(part)];
      counts[tile]++;
      if (tile !== BLANK) this.letters |= 1 << (tile - 1);
    }
  }

  /** Adds each play along `line` that covers any of `anchors`, once. */
  find(line: number, anchors: number): void {
    const { graph } = this;
    const { tiles, values, allowed } = this.board;
    const playable = this.counts[BLANK] > 0 ? ALL_LETTERS : this.letters;
    this.limit = line << 5;
    for (; anchors !== 0; anchors &= anchors - 1) {
      const anchor = (line << 5) + lowestBit(anchors);
      const letters = allowed[anchor] & playable;
      if (letters !== 0) {
        // Tiles on the board rule out most words, so the walk starts with those that follow.
        let cell = anchor;
        while (tiles[cell + 1] !== EMPTY) cell++;
        this.start = cell;
        let arc = graph[GADDAG_ENTRY];
        let sum = 0;
        for (; cell > anchor; cell--) {
          arc = follow(graph, arc, tiles[cell] & LETTER);
          sum += values[tiles[cell]];
        }
        if (arc & CHILD_BITS) this.tryLetters(anchor, -1, letters, arc & CHILD_BITS, sum, 1, 0);
      }
      this.limit = anchor + 1;
    }
  }

  /**
   * Puts each of `letters` on `cell`, and walks on by `step`. So far the main word is worth `sum`
   * times `factor`, and the cross-words `crosses`.
   */
  private tryLetters(
    cell: number,
    step: number,
    letters: LetterSet,
    index: number,
    sum: number,
    factor: number,
    crosses: number,
  ): void {
    const { graph, board, counts, start } = this;
    const { tiles, values, allowed } = board;
    const place = cell & 31;
    for (let sibling = 0; (sibling & LAST_SIBLING) === 0;) {
      sibling = graph[index++];
      const letter = sibling >>> LETTER_SHIFT;
      if (letter === TURN) continue;
      const rest = letters >>> (letter - 1);
      if (rest === 0) break;
      if ((rest & 1) === 0) continue;

      let arc = sibling;
      let next = cell + step;
      let through = sum;
      for (; tiles[next] !== EMPTY && arc !== 0; next += step) {
        arc = follow(graph, arc, tiles[next] & LETTER);
        through += values[tiles[next]];
      }
      if (arc === 0) continue;
      const child = arc & CHILD_BITS;
      const turn = step < 0 && child !== 0 ? graph[child] : -1;
      const turned = turn >>> LETTER_SHIFT === TURN ? turn & CHILD_BITS : 0;
      const onward = child !== 0 && next >= this.limit ? allowed[next] : 0;
      const isWord = (arc & ENDS_WORD) !== 0 && next !== start - 1;

      const wordMultiplier = board.wordMultipliers[cell];
      const crossScore = board.crossScores[cell];
      const newFactor = factor * wordMultiplier;
      const bit = 1 << (letter - 1);
      this.places |= 1 << place;
      // The real tile if there is one, and then a blank if there is one.
      for (let held = counts[letter] > 0 ? letter : BLANK; ; held = BLANK) {
        const tile = held === BLANK ? letter | BLANK_FLAG : letter;
        const value = values[tile] * board.letterMultipliers[cell];
        const newSum = through + value;
        const newCrosses =
          crossScore === NO_CROSS_WORD ? crosses : crosses + (crossScore + value) * wordMultiplier;
        const before = this.letters;
        if (--counts[held] === 0 && held !== BLANK) this.letters = before & ~bit;
        const playable = counts[BLANK] > 0 ? ALL_LETTERS : this.letters;
        this.placed[place] = tile;
        if (isWord) this.record(cell, newSum * newFactor + newCrosses);
        if (onward & playable) {
          this.tryLetters(next, step, onward & playable, child, newSum, newFactor, newCrosses);
        }
        const after = turned === 0 ? 0 : allowed[start + 1] & playable;
        if (after !== 0)
          this.tryLetters(start + 1, 1, after, turned, newSum, newFactor, newCrosses);
        counts[held]++;
        this.letters = before;
        if (held === BLANK || counts[BLANK] === 0) break;
      }
      this.places &= ~(1 << place);
    }
  }

  private record(cell: number, score: number): void {
    const { places, rack, rules } = this;
    // One tile that makes two words is one play, and is listed across.
    const isAlone = (places & (places - 1)) === 0;
    if (isAlone && cell >= FIRST_COLUMN_CELL && this.board.crossScores[cell] !== NO_CROSS_WORD)
      return;
    let firstTiles = 0;
    let lastTiles = 0;
    let index = 0;
    let count = 0;
    for (let bits = places; bits !== 0; bits &= bits - 1, count++) {
      const tile = this.placed[lowestBit(bits)];
      index += rack.weights[tile];
      if (count < 4) firstTiles |= tile << (count << 3);
      else lastTiles |= tile << ((count - 4) << 3);
    }
    if (count === rules.rackSize) score += rules.bingoBonus;
    const worth = (score << SCORE_SHIFT) | rack.partAt[index];
    this.plays.add(((cell >> 5) << LINE_SHIFT) | places, worth, firstTiles, lastTiles);
  }
}
