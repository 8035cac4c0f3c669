/**
 * The form in which the built-in graphs ship, which zips far smaller than a .kwg. After two 32-bit
 * counts come three streams: a byte for each arc's letter and flags, a byte for the distance back
 * to each near child, and three bytes for the index of each other child.
 */
import { CHILD_BITS, GADDAG_ENTRY, LAST_SIBLING, type WordGraph } from './word-graph';

const HEADER_BYTES = 8;
const HEAD_SHIFT = 22;
/** Free in an arc's first-stream byte, as no built-in letter is above 31. */
const NEAR = 0x80;
const NEAR_DISTANCE = 0xff;

export function packGraph(graph: WordGraph): Uint8Array {
  const heads: number[] = [];
  const near: number[] = [];
  const far: number[] = [];
  graph.forEach((arc, index) => {
    const child = arc & CHILD_BITS;
    const isNear = child <= index && index - child <= NEAR_DISTANCE;
    heads.push((arc >>> HEAD_SHIFT) | (isNear ? NEAR : 0));
    if (isNear) near.push(index - child);
    else far.push(child & 0xff, (child >>> 8) & 0xff, child >>> 16);
  });
  const bytes = Uint8Array.from(new Array<number>(HEADER_BYTES).fill(0).concat(heads, near, far));
  const header = new DataView(bytes.buffer);
  header.setUint32(0, heads.length, true);
  header.setUint32(4, near.length, true);
  return bytes;
}

/** Returns nothing if the bytes are not as long as their counts say, or a walk might never end. */
export function unpackGraph(bytes: Uint8Array): WordGraph | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [length, nearCount] = [header.getUint32(0, true), header.getUint32(4, true)];
  let near = HEADER_BYTES + length;
  let far = near + nearCount;
  if (length === 0 || bytes.length !== far + 3 * (length - nearCount)) return undefined;

  const graph = new Int32Array(length);
  // Nodes are stored children first, so only the entries to the graph point forwards.
  let childrenEnd = length;
  for (let index = 0; index < length; index++) {
    const head = bytes[HEADER_BYTES + index];
    const child =
      head & NEAR
        ? index - bytes[near++]
        : bytes[far++] | (bytes[far++] << 8) | (bytes[far++] << 16);
    graph[index] = ((head & ~NEAR) << HEAD_SHIFT) | child;
    if (!(child >= 0 && child < childrenEnd)) return undefined;
    if (index >= GADDAG_ENTRY && graph[index] & LAST_SIBLING) childrenEnd = index + 1;
  }
  return graph[length - 1] & graph[GADDAG_ENTRY] & LAST_SIBLING ? graph : undefined;
}
