/**
 * What is known of the positions searched so far, in a fixed amount of memory. Proved bounds are
 * kept apart from the guess of a search that left moves out, so a guess never passes for a proof.
 */

export const UNBOUNDED = 1 << 28;
export const NO_ENTRY = -1;

const KEY_LOW = 0;
const KEY_HIGH = 1;
const AT_LEAST = 2;
const AT_MOST = 3;
const GUESS = 4;
/** One more than the guess's effort, negated where the guess is an upper bound. */
const GUESS_EFFORT = 5;
const MOVE = 6;
/** The era that last wrote the entry, then the work that went into it. The lowest is replaced. */
const PRIORITY = 7;
const FIELDS = 8;
const BUCKET = 4 * FIELDS;
const PRIORITY_PER_ERA = 32;

export class Table {
  private readonly entries: Int32Array;
  private readonly bucketMask: number;
  private era = PRIORITY_PER_ERA;
  /** Entries below this count as empty. */
  private oldest = PRIORITY_PER_ERA;

  /** An entry takes 32 bytes, and there are at least four. */
  constructor(entryBits: number) {
    this.entries = new Int32Array(FIELDS << entryBits);
    this.bucketMask = (1 << (entryBits - 2)) - 1;
  }

  /** Earlier entries stay good, but give way to new ones. */
  age(): void {
    this.era += PRIORITY_PER_ERA;
  }

  clear(): void {
    this.age();
    this.oldest = this.era;
  }

  find(low: number, high: number): number {
    const { entries } = this;
    const first = (low & this.bucketMask) * BUCKET;
    for (let entry = first; entry < first + BUCKET; entry += FIELDS) {
      const matches = entries[entry + KEY_LOW] === low && entries[entry + KEY_HIGH] === high;
      if (matches && entries[entry + PRIORITY] >= this.oldest) return entry;
    }
    return NO_ENTRY;
  }

  /** Finds the position's entry, or starts one. `nodes` were searched for it. */
  claim(low: number, high: number, nodes: number): number {
    const { entries } = this;
    const priority = this.era + 32 - Math.clz32(nodes);
    let entry = this.find(low, high);
    if (entry !== NO_ENTRY) {
      entries[entry + PRIORITY] = Math.max(priority, entries[entry + PRIORITY]);
      return entry;
    }
    const first = (entry = (low & this.bucketMask) * BUCKET);
    for (let rival = first + FIELDS; rival < first + BUCKET; rival += FIELDS) {
      if (entries[entry + PRIORITY] < this.oldest) break;
      if (entries[rival + PRIORITY] < entries[entry + PRIORITY]) entry = rival;
    }
    entries[entry + KEY_LOW] = low;
    entries[entry + KEY_HIGH] = high;
    entries[entry + AT_LEAST] = -UNBOUNDED;
    entries[entry + AT_MOST] = UNBOUNDED;
    entries[entry + GUESS_EFFORT] = entries[entry + MOVE] = 0;
    entries[entry + PRIORITY] = priority;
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
    this.entries[entry + GUESS_EFFORT] = 0;
  }

  /** A guess made with at least `effort` that settles whether the value reaches `beta`. */
  guess(entry: number, effort: number, beta: number): number {
    const value = this.entries[entry + GUESS];
    const signed = this.entries[entry + GUESS_EFFORT];
    return (value >= beta ? signed : -signed) > effort ? value : UNBOUNDED;
  }

  setGuess(entry: number, effort: number, value: number, isUpperBound: boolean): void {
    this.entries[entry + GUESS] = value;
    this.entries[entry + GUESS_EFFORT] = isUpperBound ? -effort - 1 : effort + 1;
  }

  /** The signature of the best move found. */
  move(entry: number): number {
    return this.entries[entry + MOVE];
  }

  setMove(entry: number, signature: number): void {
    this.entries[entry + MOVE] = signature;
  }
}
