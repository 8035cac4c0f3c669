/** Collects a graph's nodes, children first, and stores equal nodes once. */
import { CHILD_BITS, LAST_SIBLING, type WordGraph } from './word-graph';

const ROOT_ENTRIES = 2;
const SLOT_BITS = 23;
const SLOT_MASK = (1 << SLOT_BITS) - 1;

const mix = (hash: number, arc: number): number =>
  Math.imul(hash ^ (hash >>> 15) ^ arc, 0x9e3779b1);

export class NodeStore {
  private readonly arcs = new Int32Array(CHILD_BITS + 1);
  private length = ROOT_ENTRIES;
  /** A hash table of nodes. It has twice as many slots as a graph can have arcs. */
  private readonly slots = new Int32Array(1 << SLOT_BITS);

  /** Returns the node whose arcs are `run[from]` up to `run[to]`. */
  add(run: Int32Array, from: number, to: number): number {
    if (from === to) return 0;
    run[to - 1] |= LAST_SIBLING;
    let hash = 0;
    for (let at = to - 1; at >= from; at--) hash = mix(hash, run[at]);
    const known = this.slots[this.slotOf(hash, run, from, to)];
    if (known !== 0) return known;

    const node = this.length;
    this.length += to - from;
    if (this.length > this.arcs.length) throw new RangeError('Too many words for one word graph.');
    // Each tail of the run is a node too, which a later node can share.
    hash = 0;
    for (let at = to - 1; at >= from; at--) {
      this.arcs[node + at - from] = run[at];
      hash = mix(hash, run[at]);
      this.slots[this.slotOf(hash, run, at, to)] ||= node + at - from;
    }
    return node;
  }

  finish(dawgRoot: number, gaddagRoot: number): WordGraph {
    this.arcs.set([dawgRoot | LAST_SIBLING, gaddagRoot | LAST_SIBLING]);
    return this.arcs.slice(0, this.length);
  }

  /** The slot that holds the run, or the free one where it belongs. */
  private slotOf(hash: number, run: Int32Array, from: number, to: number): number {
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & SLOT_MASK) {
      const node = this.slots[slot];
      if (node === 0) return slot;
      let at = from;
      while (at < to && this.arcs[node + at - from] === run[at]) at++;
      if (at === to) return slot;
    }
  }
}
