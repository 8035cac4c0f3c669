/** Writes .klv2 and .klv files of made-up values. */
import { ENDS_WORD, LAST_SIBLING, LETTER_SHIFT } from '../../lib/lexicon/word-graph';
import { ENGLISH_TILES } from '../../lib/rules/tile-sets';
import { readRack } from '../../lib/rules/tile-text';

/** `leaves` are pairs of tile numbers and a value. `width` is 2 for a .klv. */
export function klvOfTiles(leaves, width = 4) {
  const root = { next: [] };
  for (const [tiles, value] of leaves) {
    const rising = tiles.toSorted((a, b) => a - b);
    rising.reduce((node, tile) => (node.next[tile] ??= { tile, next: [] }), root).value = value;
  }
  const [arcs, values] = [[LAST_SIBLING | Math.sign(leaves.length)], []];
  (function write(parent) {
    const [start, nodes] = [arcs.length, parent.next.filter(Boolean)];
    arcs.length += nodes.length;
    for (const [at, node] of nodes.entries()) {
      if ('value' in node) values.push(node.value);
      const flags =
        ('value' in node ? ENDS_WORD : 0) | (at === nodes.length - 1 ? LAST_SIBLING : 0);
      arcs[start + at] = (node.tile << LETTER_SHIFT) | flags | write(node);
    }
    return nodes.length > 0 ? start : 0;
  })(root);
  const packed = width === 4 ? Float32Array.from(values) : Int16Array.from(values, (v) => v * 256);
  const counted = Int32Array.from([arcs.length, ...arcs, values.length]);
  return Buffer.concat([counted, packed].map(({ buffer }) => new Uint8Array(buffer)));
}

export const klvOf = (worths, tileSet = ENGLISH_TILES, width = 4) =>
  klvOfTiles(
    Object.entries(worths).map(([leave, value]) => [readRack(leave, tileSet).tiles, value]),
    width,
  );

/** Holds each tile as often as a whole file would, and gives it its number as its value. */
export const klvOfCounts = (counts) =>
  klvOfTiles(
    counts.flatMap((count, tile) =>
      Array.from({ length: Math.min(6, count) }, (_, at) => [Array(at + 1).fill(tile), tile]),
    ),
  );
