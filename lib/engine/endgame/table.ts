/**
 * What is known of the positions searched so far, in a fixed amount of memory. Proved bounds are
 * kept apart from the guess of a search that stopped short, so a guess never passes for a proof.
 */

export const UNBOUNDED = 1 << 28;
export const NO_ENTRY = -1;

const KEY_LOW = 0;
const KEY_HIGH = 1;
const AT_LEAST = 2;
const AT_MOST = 3;
const GUESS = 4;
/** The guess's depth, negated where the guess is an upper bound. */
const GUESS_DEPTH = 5;
const MOVE = 6;
/** The solve that last wrote the entry, then the tiles left. The lower of a pair is replaced. */
const PRIORITY = 7;
const FIELDS = 8;
const PRIORITY_PER_SOLVE = 64;

export class Table {
  private readonly entries: Int32Array;
  private readonly pairMask: number;
  private solves = 0;

  /** An entry takes 32 bytes. */
  constructor(entryBits: number) {
    this.entries = new Int32Array(FIELDS << entryBits);
    this.pairMask = (1 << (entryBits - 1)) - 1;
  }

  /** Earlier entries stay good, but give way to new ones. */
  age(): void {
    this.solves++;
  }

  find(low: number, high: number): number {
    const { entries } = this;
    const first = (low & this.pairMask) * 2 * FIELDS;
    for (let entry = first; entry <= first + FIELDS; entry += FIELDS) {
      const matches = entries[entry + KEY_LOW] === low && entries[entry + KEY_HIGH] === high;
      if (matches && entries[entry + PRIORITY] !== 0) return entry;
    }
    return NO_ENTRY;
  }

  /** Finds the position's entry, or starts one. */
  claim(low: number, high: number, tilesLeft: number): number {
    const { entries } = this;
    let entry = this.find(low, high);
    if (entry === NO_ENTRY) {
      entry = (low & this.pairMask) * 2 * FIELDS;
      if (entries[entry + FIELDS + PRIORITY] < entries[entry + PRIORITY]) entry += FIELDS;
      entries[entry + KEY_LOW] = low;
      entries[entry + KEY_HIGH] = high;
      entries[entry + AT_LEAST] = -UNBOUNDED;
      entries[entry + AT_MOST] = UNBOUNDED;
      entries[entry + GUESS_DEPTH] = entries[entry + MOVE] = 0;
    }
    entries[entry + PRIORITY] = this.solves * PRIORITY_PER_SOLVE + tilesLeft;
    return entry;
  }

  atLeast(entry: number): number {
    return this.entries[entry + AT_LEAST];
  }

  atMost(entry: number): number {
    return this.entries[entry + AT_MOST];
  }

  prove(entry: number, atLeast: number, atMost: number): void {
    this.entries[entry + AT_LEAST] = Math.max(atLeast, this.atLeast(entry));
    this.entries[entry + AT_MOST] = Math.min(atMost, this.atMost(entry));
    this.entries[entry + GUESS_DEPTH] = 0;
  }

  /** A guess from at least `depth` that settles whether the value reaches `beta`. */
  guess(entry: number, depth: number, beta: number): number | undefined {
    const value = this.entries[entry + GUESS];
    const signedDepth = this.entries[entry + GUESS_DEPTH];
    return (value >= beta ? signedDepth : -signedDepth) >= depth ? value : undefined;
  }

  setGuess(entry: number, depth: number, value: number, isUpperBound: boolean): void {
    this.entries[entry + GUESS] = value;
    this.entries[entry + GUESS_DEPTH] = isUpperBound ? -depth : depth;
  }

  /** The signature of the best move found. */
  move(entry: number): number {
    return this.entries[entry + MOVE];
  }

  setMove(entry: number, signature: number): void {
    this.entries[entry + MOVE] = signature;
  }
}
