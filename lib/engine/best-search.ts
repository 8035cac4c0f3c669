/** The way into lib/engine/kernel, which finds a rack's best moves or its bingos. */
import type { WordGraph } from '../lexicon/word-graph';
import type { RuleSet } from '../rules/rule-set';
import { BLANK, BLANK_FLAG, type Tile } from '../rules/tiles';
import { EXPOSED_VOWEL_COST, vowelsOf, type Leftovers } from './equity';
import KERNEL from './kernel.generated';
import { leaveCount, type LeaveValues } from './leave-values';
import { FULL_RACK, indexTerms } from './multiset-index';
import type { SearchBoard } from './search-board';

type Address = 'terms' | 'tileValues' | 'newTiles' | 'rack' | 'results' | 'found';
type Call =
  | 'makeRoomForGraph'
  | 'indexWords'
  | 'indexSets'
  | 'clearBoard'
  | 'setCell'
  | 'setBingo'
  | 'setOpeningCost'
  | 'setTiles'
  | 'saveBoard'
  | 'restoreBoard'
  | 'useLeaves'
  | 'setLeftovers'
  | 'search'
  | 'play'
  | 'findAnagrams';
type Kernel = Record<Address, WebAssembly.Global<'i32'>> &
  Record<Call, (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

/** These and the byte offsets below are as the kernel has them. */
export const MOST_PLACES = 500;
const LARGEST_BOARD = 21;
const LARGEST_WEIGHT = 2 ** 15 - 1;
const RESULT = { value: 0, score: 8, used: 12, firstCell: 16, length: 20, word: 24, bytes: 56 };
/** Each blank multiplies the look-ups; past this many, walking the graph is quicker. */
const MOST_BLANKS = 2;

export const EVERY_BINGO = 0;
export const TOO_MANY = -1;

/** Whether the kernel has room for the board and rack, and for the most that a tile can count. */
export function fitsKernel({ layout, rackSize }: RuleSet): boolean {
  const { size, wordMultipliers, letterMultipliers } = layout;
  const factorAlong = (first: number, step: number): number =>
    Array.from({ length: size }, (_, at) => wordMultipliers[first + at * step])
      .sort((a, b) => b - a)
      .slice(0, rackSize)
      .reduce((product, multiplier) => product * multiplier);
  const factors = Array.from({ length: size }, (_, line) =>
    Math.max(factorAlong(line * size, 1), factorAlong(line, size)),
  );
  // A tile can count in the main word and in a cross-word.
  const weight = 2 * Math.max(...factors) * Math.max(...letterMultipliers);
  return rackSize <= FULL_RACK && size <= LARGEST_BOARD && weight <= LARGEST_WEIGHT;
}

export const hasFewBlanks = (rack: readonly Tile[]): boolean =>
  rack.reduce((blanks, tile) => blanks + Number(tile === BLANK), 0) <= MOST_BLANKS;

let compiled: WebAssembly.Module | undefined;

/** It is large, so a word list has one, which its generators take in turn with `setBoard`. */
export class BestSearch {
  private readonly kernel: Kernel;
  private readonly addresses: Record<'newTiles' | 'rack' | 'results', number>;
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  private board?: SearchBoard;
  private leaves?: LeaveValues;
  private vowels = 0;
  private sets?: number;

  /** `kinds` counts the list's letters and the blank. */
  constructor(
    graph: WordGraph,
    private readonly kinds: number,
  ) {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL), (c) => c.charCodeAt(0)));
    const kernel = (this.kernel = new WebAssembly.Instance(compiled).exports as Kernel);
    const { newTiles, rack, results } = kernel;
    this.addresses = { newTiles: newTiles.value, rack: rack.value, results: results.value };
    this.copyIn(kernel.makeRoomForGraph(graph.length), graph);
    kernel.indexWords(kinds - 1);
    this.copyIn(kernel.terms.value, indexTerms(kinds));
  }

  /** Takes the tiles that are now on `board`. Only the squares that have changed cost anything. */
  setBoard(board: SearchBoard, rules: RuleSet): void {
    if (board !== this.board) this.layOut(board, rules);
    this.bytes.set(board.tiles, this.addresses.newTiles);
    this.kernel.setTiles();
  }

  /** Without either, moves rank by score. */
  setWorths(worths?: LeaveValues | Leftovers): void {
    const { kernel } = this;
    kernel.setOpeningCost(this.vowels, worths ? EXPOSED_VOWEL_COST : 0);
    if (worths instanceof Float32Array) {
      if (worths !== this.leaves) this.copyLeaves(worths);
      kernel.useLeaves();
    } else {
      kernel.setLeftovers(worths?.goingOut ?? 0, worths?.keeping ?? 0, worths?.eachPoint ?? 0);
    }
  }

  /**
   * Finds the best `places` moves of a sorted rack, or `EVERY_BINGO`. Returns how many results there
   * are, or `TOO_MANY`. They hold some lesser moves too, but with one place the last is the best.
   */
  search(rack: ArrayLike<Tile>, length: number, places: number, mostExchanged = 0): number {
    if (places !== EVERY_BINGO) this.indexSets();
    for (let at = 0; at < length; at++) this.bytes[this.addresses.rack + at] = rack[at];
    return this.kernel.search(length, places, mostExchanged);
  }

  value(result: number): number {
    return this.view.getFloat64(this.at(result) + RESULT.value, true);
  }

  score(result: number): number {
    return this.view.getInt32(this.at(result) + RESULT.score, true);
  }

  /** A bit for each place on the rack whose tile is played or exchanged. */
  used(result: number): number {
    return this.view.getInt32(this.at(result) + RESULT.used, true);
  }

  firstCell(result: number): number {
    return this.view.getInt32(this.at(result) + RESULT.firstCell, true);
  }

  /** Of the main word. An exchange has none. */
  length(result: number): number {
    return this.view.getInt32(this.at(result) + RESULT.length, true);
  }

  /** Of the main word, board tiles included. */
  tile(result: number, index: number): Tile {
    return this.bytes[this.at(result) + RESULT.word + index];
  }

  /** Puts a result on the kernel's own board, until `restoreBoard` or the next `setBoard`. */
  play(result: number): void {
    this.kernel.play(result);
  }

  saveBoard(): void {
    this.kernel.saveBoard();
  }

  restoreBoard(): void {
    this.kernel.restoreBoard();
  }

  /** The words that a rack spells by itself, each once, with blanks where needed. */
  anagrams(rack: readonly Tile[]): Tile[][] {
    const { bytes, view, kernel } = this;
    bytes.set(rack, this.addresses.rack);
    return Array.from({ length: kernel.findAnagrams(rack.length) }, (_, at) => {
      const start = view.getInt32(kernel.found.value + 4 * at, true);
      return paidFor(bytes.subarray(start, start + rack.length), rack);
    }).filter((word) => word.length === rack.length);
  }

  private at(result: number): number {
    return this.addresses.results + result * RESULT.bytes;
  }

  /** Returns where they are. A search for bingos does without them. */
  private indexSets(): number {
    if (this.sets === undefined) {
      this.sets = this.kernel.indexSets(this.kinds, leaveCount(this.kinds));
      this.followMemory();
    }
    return this.sets;
  }

  private copyLeaves(leaves: LeaveValues): void {
    const start = this.indexSets();
    const sets = new Float32Array(this.bytes.buffer, start, 2 * leaves.length);
    for (let index = 0; index < leaves.length; index++) sets[2 * index] = leaves[index];
    this.leaves = leaves;
  }

  private layOut(board: SearchBoard, { rackSize, bingoBonus, tileSet }: RuleSet): void {
    const { kernel } = this;
    this.board = board;
    kernel.clearBoard(board.size);
    for (const [cell, letterMultiplier] of board.letterMultipliers.entries()) {
      if (letterMultiplier === 0) continue;
      const marks = [board.openingCells.includes(cell), board.isBesidePremium(cell)].map(Number);
      kernel.setCell(
        cell,
        board.twins[cell],
        letterMultiplier,
        board.wordMultipliers[cell],
        ...marks,
      );
    }
    kernel.setBingo(rackSize, bingoBonus);
    this.vowels = vowelsOf(tileSet);
    this.copyIn(kernel.tileValues.value, board.values);
  }

  private copyIn(address: number, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
    this.followMemory();
    this.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), address);
  }

  /** Views go dead whenever the kernel takes more memory. */
  private followMemory(): void {
    this.bytes = new Uint8Array(this.kernel.memory.buffer);
    this.view = new DataView(this.bytes.buffer);
  }
}

/** Empty if the rack cannot supply the letters. */
function paidFor(letters: Uint8Array, rack: readonly Tile[]): Tile[] {
  const left = [...rack];
  const word: Tile[] = [];
  for (const letter of letters) {
    const at = left.indexOf(left.includes(letter) ? letter : BLANK);
    if (at < 0) return [];
    word.push(left.splice(at, 1)[0] === BLANK ? letter | BLANK_FLAG : letter);
  }
  return word;
}
