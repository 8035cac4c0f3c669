/**
 * The form in which the built-in graphs ship. It is as long as the .kwg but zips far smaller: the
 * four bytes of an arc go in four planes, and the first arc to reach a node gives its distance.
 */
import { CHILD_BITS, type WordGraph } from './word-graph';

/** No built-in letter reaches an arc's top bit. */
const RELATIVE = 1 << 31;

export function packGraph(graph: WordGraph): Uint8Array {
  const { length } = graph;
  const bytes = new Uint8Array(length * 4);
  const reached = new Uint8Array(length);
  graph.forEach((arc, index) => {
    const child = arc & CHILD_BITS;
    if (child !== 0 && child < index && !reached[child]) {
      reached[child] = 1;
      arc = RELATIVE | (arc - child) | (index - child);
    }
    for (let plane = 0; plane < 4; plane++) bytes[plane * length + index] = arc >>> (plane * 8);
  });
  return bytes;
}

export function unpackGraph(bytes: Uint8Array): WordGraph {
  const length = bytes.length >>> 2;
  const graph = new Int32Array(length);
  for (let index = 0; index < length; index++) {
    const arc =
      bytes[index] |
      (bytes[length + index] << 8) |
      (bytes[2 * length + index] << 16) |
      (bytes[3 * length + index] << 24);
    graph[index] = arc < 0 ? (arc & ~(RELATIVE | CHILD_BITS)) | (index - (arc & CHILD_BITS)) : arc;
  }
  return graph;
}
